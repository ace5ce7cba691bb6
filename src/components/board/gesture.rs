//! Taps and drags in the room. They act as each pointer is lifted, and wait for no click.

use leptos::{ev, html, prelude::*};
use web_sys::{MouseEvent, PointerEvent, TouchEvent};

use super::drawing::{Lines, Mark, Marks, path_through, towards};
use crate::{
    components::widgets::reactive,
    layout::{Contact, Gesture, Point, Touches},
    platform::dom,
    store::{BoardStore, Controls, use_board, use_controls},
};

const LIVE_CELL: &str = "[role=gridcell][data-family]";
/// What lies in the room and takes its own clicks.
const COVERS: &str = "button, .result-layer, .finale";
/// The browser's click for a lifted pointer comes within this time, if at all.
const ECHO_MS: f64 = 500.0;

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    pointer: i32,
    from: usize,
    /// On the board.
    finger: Point,
    over: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Pointers {
    touches: StoredValue<Touches>,
    /// When a pointer last acted, unless another has come down on a cover since.
    lifted_at: StoredValue<Option<f64>>,
    drag: RwSignal<Option<Drag>>,
    pub grid: NodeRef<html::Div>,
    board: BoardStore,
    controls: Controls,
}

impl Pointers {
    /// Follows each pointer beyond the room too. The browser cancels one whose gesture scrolls.
    pub fn new() -> Self {
        let pointers = Self {
            touches: StoredValue::default(),
            lifted_at: StoredValue::new(None),
            drag: RwSignal::new(None),
            grid: NodeRef::new(),
            board: use_board(),
            controls: use_controls(),
        };
        let listeners = [
            window_event_listener(ev::pointermove, move |event| pointers.follow(&event)),
            window_event_listener(ev::pointerup, move |event| pointers.lift(&event)),
            window_event_listener(ev::pointercancel, move |event| pointers.cancel(&event)),
        ];
        on_cleanup(|| listeners.into_iter().for_each(WindowListenerHandle::remove));
        pointers
    }

    pub fn press(self, event: &PointerEvent) {
        if dom::target_within(event, COVERS).is_some() {
            self.lifted_at.set_value(None);
        } else if event.button() == 0 {
            let cell = target(event);
            self.touches.write_value().press(contact(event), cell);
        }
    }

    /// Left to the browser, a quick drag ends in a fling, and the tap that stops that is lost.
    pub fn claim_movement(self, event: &TouchEvent) {
        let can_scroll = untrack(|| self.board.overflows());
        if event.cancelable() && self.touches.read_value().claims_movement(can_scroll) {
            event.prevent_default();
        }
    }

    /// The game moves the focus after a tap, and a press that is no tap must leave it alone.
    pub fn keep_focus(self, event: &MouseEvent) {
        if dom::target_within(event, COVERS).is_none() || self.is_echo(event) {
            event.prevent_default();
        }
    }

    /// A click that repeats a tap must not reach what that tap brought, such as a card. Any other
    /// on a digit is a screen reader's or a script's.
    pub fn click(self, event: &MouseEvent) {
        if self.is_echo(event) {
            event.prevent_default();
            event.stop_propagation();
        } else if let Some(cell) = target(event) {
            self.controls.tap(cell);
        }
    }

    fn is_echo(self, event: &MouseEvent) -> bool {
        let is_soon = |lifted_at| event.time_stamp() - lifted_at < ECHO_MS;
        // A key's click has no count.
        let is_by_pointer = event.is_trusted() && (event.detail() > 0 || target(event).is_some());
        is_by_pointer && self.lifted_at.get_value().is_some_and(is_soon)
    }

    fn follow(self, event: &PointerEvent) {
        let (Some(from), Some(grid)) = (self.dragged_by(event), self.grid.get_untracked()) else {
            return;
        };
        let (Contact { pointer, at }, corner) = (contact(event), grid.get_bounding_client_rect());
        self.drag.set(Some(Drag {
            pointer,
            from,
            finger: (at.0 - corner.left() as i32, at.1 - corner.top() as i32),
            over: cell_at(at),
        }));
    }

    fn dragged_by(self, event: &PointerEvent) -> Option<usize> {
        let cell_px = self.board.layout.read_untracked().cell_px;
        self.touches.write_value().follow(contact(event), cell_px)
    }

    fn lift(self, event: &PointerEvent) {
        // It is the second of a double tap, and the guard against those has dropped it.
        if event.default_prevented() {
            return self.cancel(event);
        }
        let Contact { pointer, at } = contact(event);
        self.dragged_by(event);
        let earlier_tap = || self.touches.write_value().take_tap_before(pointer);
        std::iter::from_fn(earlier_tap).for_each(|tap| self.act(tap, event));
        let gesture = self.touches.write_value().lift(pointer, || cell_at(at));
        if let Some(gesture) = gesture {
            self.act(gesture, event);
        }
        self.cancel(event);
    }

    fn act(self, gesture: Gesture, lift: &PointerEvent) {
        self.lifted_at.set_value(Some(lift.time_stamp()));
        let before = self.board.layout.get_untracked();
        match gesture {
            Gesture::Tap(cell) => self.controls.tap(cell),
            Gesture::Drag(from, to) => self.controls.drag(from, to),
            Gesture::Miss => self.controls.drop_selection(),
        }
        if self.board.layout.read_untracked().cells < before.cells
            && let Some(clearing) = &*self.board.clearing.read_untracked()
        {
            (self.touches.write_value()).follow_rows(&clearing.rows_gone, before.grid.columns);
        }
    }

    fn cancel(self, event: &PointerEvent) {
        let pointer = event.pointer_id();
        self.touches.write_value().cancel(pointer);
        self.drag
            .maybe_update(|drag| drag.take_if(|it| it.pointer == pointer).is_some());
    }
}

/// The line from a dragged digit to the finger.
#[component]
pub fn DragLine() -> impl IntoView {
    let pointers: Pointers = expect_context();
    let (drag, geometry) = (pointers.drag, pointers.board.geometry);
    let path = move || {
        let (drag, geometry) = (drag.get()?, geometry.read());
        let start = towards(
            geometry.cell(drag.from).centre(),
            drag.finger,
            geometry.cell_px * 2 / 5,
        );
        Some(path_through(&[vec![start, drag.finger]]))
    };
    let marks = move || {
        let ends = drag
            .get()
            .map_or([None; 2], |drag| [Some(drag.from), drag.over]);
        let ring = |index| Mark::new("dragged", geometry.read().cell(index));
        ends.into_iter().flatten().map(ring).collect::<Vec<_>>()
    };
    view! {
        {reactive(move || path().map(|path| view! { <Lines class="drag-line" path /> }))}
        <Marks marks />
    }
}

fn contact(event: &PointerEvent) -> Contact {
    Contact {
        pointer: event.pointer_id(),
        at: (event.client_x(), event.client_y()),
    }
}

fn target(event: &MouseEvent) -> Option<usize> {
    dom::index_of(&dom::target_within(event, LIVE_CELL)?)
}

/// A finger's events stay aimed at the cell that it came down on, wherever it goes.
fn cell_at((x, y): Point) -> Option<usize> {
    let element = document().element_from_point(x as f32, y as f32)?;
    dom::index_of(&element.closest(LIVE_CELL).ok()??)
}
