//! Getting text out of the page and files into it.

use std::time::Duration;

use js_sys::{Array, Reflect, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, ShareData, Url};

/// Neither sharing nor the clipboard exists outside a secure context.
fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text))
            .await
            .is_ok()
}

/// Whether the share sheet opened. Closing it unused is the player's choice, not a failure.
pub async fn share(text: &str) -> bool {
    if !navigator_has("share") {
        return false;
    }
    let data = ShareData::new();
    data.set_text(text);
    let was_closed = |error: JsValue| {
        Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError")
    };
    JsFuture::from(window().navigator().share_with_data(&data))
        .await
        .map_or_else(was_closed, |_| true)
}

pub fn download_json(name: &str, json: &str) -> Option<()> {
    const TIME_TO_START: Duration = Duration::from_secs(60);
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &kind).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), TIME_TO_START);
    Some(())
}

pub async fn read_file(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}
