//! Vibration.

use js_sys::Reflect;
use leptos::prelude::window;

/// Safari has none.
pub fn is_available() -> bool {
    Reflect::has(&window().navigator(), &"vibrate".into()).unwrap_or(false)
}

pub fn vibrate(milliseconds: u32) {
    if is_available() {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}
