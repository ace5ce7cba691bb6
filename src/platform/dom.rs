//! Focus, scrolling and the targets of events.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

#[allow(deprecated)]
pub use super::released::{after, focus_first, listen, move_mark, set_modal};

const CONTROLS: &str = "a[href], button, input, select, textarea, summary, [tabindex='0']";

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The nearest element round an event's target that matches `selector`.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// The `data-index` of the nearest element round an event's target that has one.
pub fn target_index(event: &Event) -> Option<usize> {
    index_of(&target_within(event, "[data-index]")?)
}

/// An element's `data-index`.
pub fn index_of(element: &Element) -> Option<usize> {
    element.get_attribute("data-index")?.parse().ok()
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    matches!(query, Ok(Some(query)) if query.matches())
}

pub fn focused() -> Option<Element> {
    document().active_element()
}

pub fn focus_is_within(selector: &str) -> bool {
    focused().is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Whether the focus is in a form control that the player reached, or is working, by keyboard.
pub fn is_keying_in_a_field() -> bool {
    focus_is_within("input:focus-visible")
}

/// Focuses without scrolling, and says whether the element took the focus.
pub fn focus(element: &Element) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element
        .unchecked_ref::<HtmlElement>()
        .focus_with_options(&options);
    focused().as_ref() == Some(element)
}

/// Scrolls no further than is needed to show the element.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls a row sideways until the element is in its middle.
pub fn centre(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    options.set_inline(ScrollLogicalPosition::Center);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Keeps Tab within `container`, by going round from its last control to its first.
pub fn wrap_tab(container: &Element, event: &web_sys::KeyboardEvent) {
    let Ok(controls) = container.query_selector_all(CONTROLS) else {
        return;
    };
    let (first, last) = (0, controls.length().saturating_sub(1));
    let (edge, other) = if event.shift_key() {
        (first, last)
    } else {
        (last, first)
    };
    let control = |index| controls.get(index).map(JsCast::unchecked_into::<Element>);
    if let Some(other) = control(other).filter(|_| control(edge) == focused()) {
        event.prevent_default();
        focus(&other);
        reveal(&other);
    }
}

/// Opens or closes a dialog. An open one is given the focus if it has lost it.
pub fn show_modal(dialog: &HtmlDialogElement, is_open: bool) {
    if !is_open {
        return dialog.close();
    }
    if !dialog.open() {
        _ = dialog.show_modal();
    }
    // Left to itself, Chromium focuses a page that is long enough to scroll, not a control on it.
    let is_on_control = dialog.contains(focused().as_deref()) && focus_is_within(CONTROLS);
    if let (false, Ok(Some(first))) = (is_on_control, dialog.query_selector(CONTROLS)) {
        focus(&first);
    }
}
