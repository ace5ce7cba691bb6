//! Keeps the second tap of a double tap from acting on what the first brought under the finger.
//!
//! A repeat on a control that stayed where it was goes through, and so does a click that no
//! pointer made: a key's, a screen reader's or a script's.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, PointerEvent};

/// The longest pause within a double tap, from the lift to the next touch.
const DOUBLE_TAP_MS: f64 = 350.0;
/// A mouse also has to count the press as its second, by the system's own setting.
const DOUBLE_CLICK_MS: f64 = 500.0;
const SAME_SPOT_PX: i32 = 24;

/// A dialog counts, since a press on its backdrop closes it.
const CONTROLS: &str =
    "a, button, label, input, select, textarea, summary, dialog, [role=gridcell]";
const EVENTS: [&str; 6] = [
    "pointerdown",
    "pointerup",
    "pointercancel",
    "mousedown",
    "mouseup",
    "click",
];

/// Listens at the window, ahead of every handler of the page, for as long as the page lives.
pub fn guard_double_taps() {
    let mut guard = Guard::default();
    let listener = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
        // Only a mouse event's part of it is read from the events that are not a pointer's.
        if event.is_trusted() && guard.stops(event.unchecked_ref()) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    })
    .into_js_value();
    for name in EVENTS {
        _ = window().add_event_listener_with_callback_and_bool(
            name,
            listener.unchecked_ref(),
            true,
        );
    }
}

/// A point of the screen, and what lay there.
#[derive(PartialEq)]
struct Spot {
    x: i32,
    y: i32,
    control: Option<Element>,
    /// The rows of the grid that it is a cell of. When one goes, the cell shows another digit.
    rows: Option<u32>,
}

impl Spot {
    fn at(x: i32, y: i32) -> Self {
        let closest = |element: &Element, selector| element.closest(selector).ok().flatten();
        let control = document()
            .element_from_point(x as f32, y as f32)
            .and_then(|element| closest(&element, CONTROLS));
        let grid = control.as_ref().and_then(|it| closest(it, "[role=grid]"));
        let rows = grid.map(|grid| grid.child_element_count());
        Self {
            x,
            y,
            control,
            rows,
        }
    }

    fn is_near(&self, other: &Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) <= SAME_SPOT_PX
    }

    fn has_changed(&self) -> bool {
        *self != Self::at(self.x, self.y)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Press {
    #[default]
    Deliberate,
    /// A second tap on something new.
    Stray,
    /// The same by mouse, if the events to come count it as a second click.
    StrayIfDouble,
}

#[derive(Default)]
struct Guard {
    press: Press,
    /// Where the press under way began.
    pressed: Option<Spot>,
    /// The last press that went through, and when it ended.
    last: Option<(Spot, f64)>,
}

impl Guard {
    /// Follows a press, and says whether this event of it must go no further.
    fn stops(&mut self, event: &PointerEvent) -> bool {
        match event.type_().as_str() {
            "pointerdown" => self.begin(event),
            "pointercancel" => *self = Self::default(),
            "pointerup" if self.press != Press::Stray => {
                self.last = self.pressed.take().map(|spot| (spot, event.time_stamp()));
            }
            // A mouse's `pointerdown` has gone through by now, so its `pointerup` must too.
            "pointerup" => return event.pointer_type() != "mouse",
            "mousedown" if self.press == Press::StrayIfDouble && event.detail() > 1 => {
                self.press = Press::Stray;
            }
            "click" => {
                return std::mem::take(&mut self.press) == Press::Stray && event.detail() > 0;
            }
            _ => {}
        }
        self.press == Press::Stray
    }

    fn begin(&mut self, event: &PointerEvent) {
        let spot = Spot::at(event.client_x(), event.client_y());
        let (limit_ms, stray) = match event.pointer_type().as_str() {
            "mouse" => (DOUBLE_CLICK_MS, Press::StrayIfDouble),
            _ => (DOUBLE_TAP_MS, Press::Stray),
        };
        let is_stray = self.last.as_ref().is_some_and(|(last, ended_at)| {
            event.time_stamp() - ended_at <= limit_ms && last.is_near(&spot) && last.has_changed()
        });
        self.press = if is_stray { stray } else { Press::Deliberate };
        self.pressed = Some(spot);
    }
}
