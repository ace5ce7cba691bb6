//! Files and text that come into the page: chosen, pasted, dropped or shared.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ClipboardEvent, DragEvent, Event, FileList, HtmlInputElement, Response, Url};

use super::{dom, router::Address};

/// What `public/sw.js` answers with the picture from the share sheet.
const SHARE_TARGET: &str = "share";
/// A parameter of the page that it opens for that picture.
const SHARED: &str = "shared";

/// An address for a file in memory, which lasts as long as this value.
pub(crate) struct ObjectUrl(String);

impl ObjectUrl {
    pub fn new(file: &Blob) -> Option<Self> {
        Url::create_object_url_with_blob(file).ok().map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Drop for ObjectUrl {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.0);
    }
}

/// Takes the file out of an input, so that choosing it again is a change too.
pub(crate) fn chosen_file(event: &Event) -> Option<Blob> {
    let input: HtmlInputElement = event_target(event);
    let file = first(input.files());
    input.set_value("");
    file
}

/// The text and the first file on the clipboard.
pub(crate) fn pasted(event: &ClipboardEvent) -> (String, Option<Blob>) {
    let data = event.clipboard_data();
    let text = data.as_ref().and_then(|it| it.get_data("text/plain").ok());
    (
        text.unwrap_or_default(),
        first(data.and_then(|it| it.files())),
    )
}

/// Takes a file that is dropped anywhere but on a file input, which the browser would else open.
pub(crate) fn on_drop(take: impl Fn(Blob) + 'static) {
    let claim = |event: &DragEvent| {
        let has_files = |data: &web_sys::DataTransfer| data.types().includes(&"Files".into(), 0);
        let data = event.data_transfer().filter(has_files);
        let data = data.filter(|_| dom::target_within(event, "[type=file]").is_none())?;
        event.prevent_default();
        first(data.files())
    };
    window_event_listener(ev::dragover, move |event| _ = claim(&event));
    window_event_listener(ev::drop, move |event| {
        claim(&event).into_iter().for_each(&take)
    });
}

pub(crate) fn is_opened_by_share() -> bool {
    Address::query()
        .split(['?', '&'])
        .any(|name| name == SHARED)
}

/// It can be had only once.
pub(crate) async fn shared_picture() -> Option<Blob> {
    let response = JsFuture::from(window().fetch_with_str(SHARE_TARGET))
        .await
        .ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(|it| it.status() == 200)?;
    Some(
        JsFuture::from(response.blob().ok()?)
            .await
            .ok()?
            .unchecked_into(),
    )
}

fn first(files: Option<FileList>) -> Option<Blob> {
    files?.get(0).map(Into::into)
}
