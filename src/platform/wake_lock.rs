//! Keeps the screen from dimming.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// `web-sys` has these only behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// The screen stays awake until this is dropped, or the page is hidden.
pub(crate) struct WakeLock(Option<JsFuture>);

impl WakeLock {
    /// A browser may lack it, or refuse it on a low battery. Then the screen dims as usual.
    pub fn request() -> Self {
        Self(request("screen").ok().map(JsFuture::from))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        if let Some(granted) = self.0.take() {
            spawn_local(async {
                if let Ok(sentinel) = granted.await {
                    sentinel.unchecked_into::<Sentinel>().release();
                }
            });
        }
    }
}
