//! Events, timers and focus.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Element, Event, EventTarget, FocusOptions, HtmlDialogElement, HtmlElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

const CONTROLS: &str = "a[href], button, input, select, textarea, summary, [tabindex='0']";

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, event: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::wrap(Box::new(handler)).into_js_value();
    _ = target.add_event_listener_with_callback(event, handler.unchecked_ref());
}

pub fn after(milliseconds: u32, task: impl FnOnce() + 'static) {
    after_boxed(milliseconds, Box::new(task));
}

fn after_boxed(milliseconds: u32, task: Box<dyn FnOnce()>) {
    let task = Closure::once_into_js(task);
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        task.unchecked_ref(),
        milliseconds as i32,
    );
}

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
    target_within(event, "[data-index]")?
        .get_attribute("data-index")?
        .parse()
        .ok()
}

pub fn focused() -> Option<Element> {
    document().active_element()
}

pub fn focus_is_within(selector: &str) -> bool {
    focused().is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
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

/// Focuses and shows the first element that matches.
pub fn focus_first(selector: &str) {
    if let Some(element) = find(selector).filter(focus) {
        reveal(&element);
    }
}

/// Scrolls no further than is needed to show the element.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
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

/// Takes an attribute off the element that has it, puts it on another, and shows that one.
pub fn move_mark(selector: &str, attribute: &str) {
    if let Some(marked) = find(&format!("[{attribute}]")) {
        _ = marked.remove_attribute(attribute);
    }
    if let Some(element) = find(selector) {
        _ = element.set_attribute(attribute, "");
        reveal(&element);
    }
}

/// Opens or closes a `<dialog>`. An open one is given the focus if it has lost it.
pub fn set_modal(selector: &str, is_open: bool) {
    let Some(dialog) = find(selector).map(JsCast::unchecked_into::<HtmlDialogElement>) else {
        return;
    };
    if !is_open {
        return dialog.close();
    }
    if !dialog.open() {
        _ = dialog.show_modal();
    }
    // Left to itself, Chromium focuses a page that is long enough to scroll, not a control on it.
    if !focus_is_within(&format!("{selector} :is({CONTROLS})")) {
        focus_first(&format!("{selector} button"));
    }
}
