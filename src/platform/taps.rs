//! Drops the second tap of a double tap, unless it is plainly meant.
//!
//! It is meant on a control that stayed where it was and is made for pressing again: a cell, a
//! field, or a button with `data-repeats`, such as Undo. So it neither acts on what the first tap
//! brought under the finger, nor spends, deals or saves anything twice. A click that no pointer
//! made always goes through: a key's, a screen reader's or a script's.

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
const ACTS_ONCE: &str = ":is(a, button):not([data-repeats], [role=gridcell])";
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
        if event.is_trusted() && guard.drops(event.unchecked_ref()) {
            event.prevent_default();
            // A mouse's `pointerdown` has gone through, so whoever heard it must hear it end.
            if event.type_() != "pointerup" {
                event.stop_immediate_propagation();
            }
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

    /// Whether a tap here, straight after one at `first`, is an accident.
    fn is_slip_after(&self, first: &Self) -> bool {
        let acts_once = |control: &Element| control.matches(ACTS_ONCE) == Ok(true);
        let repeats = self.control == first.control && self.control.as_ref().is_some_and(acts_once);
        let is_near = (self.x - first.x).abs().max((self.y - first.y).abs()) <= SAME_SPOT_PX;
        repeats || (is_near && *first != Self::at(first.x, first.y))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Deliberate,
    Slip,
    /// By mouse, if the events to come count it as a second click.
    SlipIfDouble,
}

struct Press {
    pointer: i32,
    intent: Intent,
    /// Where it began, until it is lifted.
    spot: Option<Spot>,
}

#[derive(Default)]
struct Guard {
    /// The latest press, until its click. A finger that came before it is left alone.
    press: Option<Press>,
    /// The last press that went through, and when it ended.
    last: Option<(Spot, f64)>,
}

impl Guard {
    /// Follows a press, and says whether this event of it must have no effect.
    fn drops(&mut self, event: &PointerEvent) -> bool {
        let kind = event.type_();
        if kind == "pointerdown" {
            self.begin(event);
        }
        let Some(press) = &mut self.press else {
            return false;
        };
        let is_slip = press.intent == Intent::Slip;
        match kind.as_str() {
            "pointerup" | "pointercancel" if event.pointer_id() != press.pointer => return false,
            "pointerup" if !is_slip => {
                self.last = press.spot.take().map(|spot| (spot, event.time_stamp()));
            }
            "pointercancel" => {
                *self = Self::default();
                return false;
            }
            "mousedown" if press.intent == Intent::SlipIfDouble && event.detail() > 1 => {
                press.intent = Intent::Slip;
                return true;
            }
            "click" => {
                self.press = None;
                return is_slip && event.detail() > 0;
            }
            _ => {}
        }
        is_slip
    }

    fn begin(&mut self, event: &PointerEvent) {
        let spot = Spot::at(event.client_x(), event.client_y());
        let (limit_ms, slip) = match event.pointer_type().as_str() {
            "mouse" => (DOUBLE_CLICK_MS, Intent::SlipIfDouble),
            _ => (DOUBLE_TAP_MS, Intent::Slip),
        };
        let is_slip = self.last.as_ref().is_some_and(|(first, ended_at)| {
            event.time_stamp() - ended_at <= limit_ms && spot.is_slip_after(first)
        });
        self.press = Some(Press {
            pointer: event.pointer_id(),
            intent: if is_slip { slip } else { Intent::Deliberate },
            spot: Some(spot),
        });
    }
}
