//! Getting text out of the page and files into it.

use std::time::Duration;

use js_sys::{Array, Promise, Reflect, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, File, FilePropertyBag, FileReader, HtmlAnchorElement, ShareData, Url,
};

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

/// Whether the share sheet opened.
pub async fn share(text: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    open_share_sheet(&data).await
}

/// The link goes by itself, since some messengers split a long one that stands in a text.
pub(crate) async fn share_link(text: &str, link: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(link);
    open_share_sheet(&data).await
}

/// Whether the share sheet takes a text file.
pub(crate) fn can_share_files() -> bool {
    let is_taken = |data| window().navigator().can_share_with_data(&data);
    navigator_has("canShare") && text_file("a.txt", "").is_some_and(is_taken)
}

/// Whether the share sheet opened. Browsers share `.txt` files, and not `.json`.
pub(crate) async fn share_text_file(name: &str, text: &str) -> bool {
    match text_file(name, text) {
        Some(data) => open_share_sheet(&data).await,
        None => false,
    }
}

fn text_file(name: &str, text: &str) -> Option<ShareData> {
    let (kind, data) = (FilePropertyBag::new(), ShareData::new());
    kind.set_type("text/plain");
    let file = File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &kind);
    data.set_files(&Array::of1(&file.ok()?.into()));
    Some(data)
}

/// Closing it unused is the player's choice, not a failure.
async fn open_share_sheet(data: &ShareData) -> bool {
    let was_closed = |error: JsValue| {
        Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError")
    };
    navigator_has("share")
        && JsFuture::from(window().navigator().share_with_data(data))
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

/// A file's text, in UTF-8 unless a BOM says otherwise.
pub(crate) async fn read_text(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let has_ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(has_ended).await.ok()?;
    reader.result().ok()?.as_string()
}
