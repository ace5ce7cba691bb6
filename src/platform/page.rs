//! The document round the app: its head, its size, and the scripts that run beside the wasm.

use std::time::Duration;

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Element, Event, ResizeObserver};

use super::{dom, storage};
use crate::layout::Viewport;

/// Fires an event that `boot.js` or `offline.js` listens for.
pub fn announce(name: &str) {
    if let Ok(event) = Event::new(&["number-match:", name].concat()) {
        _ = window().dispatch_event(&event);
    }
}

/// Calls back when `offline.js` fires the event of this name.
pub fn on_announcement(name: &str, handler: impl Fn() + 'static) {
    window_event_listener_untyped(&["number-match:", name].concat(), move |_| handler());
}

/// A panic leaves the wasm unusable, so `boot.js` shows the message and the Reload button.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|info| {
        web_sys::console::error_1(&info.to_string().into());
        announce("crashed");
    }));
}

pub fn set_root_attribute(name: &str, value: &str) {
    set_attribute("html", name, value);
}

pub fn set_title_and_icon(title: &str, icon: &str) {
    document().set_title(title);
    set_attribute("link[rel=icon]", "href", icon);
}

fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Some(element) =
        dom::find(selector).filter(|it| it.get_attribute(name).as_deref() != Some(value))
    {
        _ = element.set_attribute(name, value);
    }
}

/// `boot.js` owns the theme, since it must be set before the first paint.
pub fn set_theme(setting: &str) {
    set_root_attribute("data-theme-setting", setting);
    announce("theme");
}

/// Takes down the frame that stood in for the game.
pub fn show_app() {
    if let Some(frame) = dom::find("#frame") {
        frame.remove();
        set_root_attribute("data-ready", "");
        set_timeout(|| announce("ready"), Duration::ZERO);
    }
}

/// Leaves `boss.js` the title to show after a reload, or none once the boss view is down.
pub(crate) fn keep_boss_view(title: Option<&str>) {
    storage::set_tab_value("boss-title", &title);
}

/// Whether the page was reloaded under the boss view.
pub(crate) fn starts_in_boss_view() -> bool {
    dom::find("html[data-boss]").is_some()
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Calls back when the page is hidden or shown, also from the browser's cache of visited pages.
pub(crate) fn on_visibility(handler: impl Fn() + Copy + 'static) {
    window_event_listener(ev::visibilitychange, move |_| handler());
    window_event_listener(ev::pageshow, move |_| handler());
}

pub fn viewport(room: &Element) -> Viewport {
    // The room's padding, which keeps focus rings and the board's border from being clipped.
    const INSET: u32 = 8;
    let length =
        |value: Result<JsValue, _>| value.ok().and_then(|it| it.as_f64()).unwrap_or(0.0) as u32;
    Viewport {
        width: length(window().inner_width()),
        height: length(window().inner_height()),
        room_width: (room.client_width() as u32).saturating_sub(INSET),
        room_height: (room.client_height() as u32).saturating_sub(INSET),
    }
}

/// Calls back when the watched element, or the window, changes size.
pub struct SizeWatch(Option<ResizeObserver>);

impl SizeWatch {
    pub fn new(on_change: impl Fn() + Clone + 'static) -> Self {
        let callback = Closure::<dyn Fn()>::wrap(Box::new(on_change.clone())).into_js_value();
        window_event_listener(ev::resize, move |_| on_change());
        Self(ResizeObserver::new(callback.unchecked_ref()).ok())
    }

    pub fn watch(&self, element: &Element) {
        if let Some(observer) = &self.0 {
            observer.disconnect();
            observer.observe(element);
        }
    }
}
