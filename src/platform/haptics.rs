//! Vibration.

use js_sys::Reflect;
use leptos::prelude::window;

/// Safari has no such function. A desktop's browser has it and no motor, and is told by its mouse.
pub fn is_available() -> bool {
    let is_handheld = window().match_media("(pointer: coarse)");
    has_function() && matches!(is_handheld, Ok(Some(query)) if query.matches())
}

pub fn vibrate(milliseconds: u32) {
    if has_function() {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}

fn has_function() -> bool {
    Reflect::has(&window().navigator(), &"vibrate".into()).unwrap_or(false)
}
