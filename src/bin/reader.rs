//! The Web Worker that reads pictures. It checks a file's bytes, or reads a picture's pixels.

#[cfg(target_arch = "wasm32")]
fn main() {
    use js_sys::Uint8Array;
    use number_match::picture::{self, Refusal};
    use serde::Serialize;
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, ImageData, MessageEvent};

    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }

    // A thrown error reaches the page as the worker's `error` event.
    fn answer(result: Result<impl Serialize, Refusal>) {
        let json = serde_json::to_string(&result).unwrap_throw();
        scope().post_message(&json.into()).unwrap_throw();
    }

    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        match event.data().dyn_into::<ImageData>() {
            Ok(image) => answer(picture::read(&image.data(), image.width(), image.height())),
            Err(file) => answer(picture::check_file(&Uint8Array::new(&file).to_vec())),
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // The page waits for this before it asks.
    answer(Ok(()));
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
