//! Taps and drags on the board.

use leptos::{ev, html, prelude::*};
use web_sys::{MouseEvent, PointerEvent};

use super::drawing::{Lines, Mark, Marks, path_through, towards};
use crate::{
    layout::Point,
    platform::dom,
    store::{BoardStore, Controls, use_board, use_controls},
};

const LIVE_CELL: &str = "[role=gridcell][data-family]";

/// A finger or the mouse, from when it came down on a digit.
#[derive(Clone, Copy)]
struct Press {
    /// `None` once it is lifted, and only its click is still to come.
    pointer: Option<i32>,
    cell: usize,
    /// In the window.
    at: Point,
    is_drag: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    from: usize,
    /// On the board.
    finger: Point,
    over: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Gesture {
    press: StoredValue<Option<Press>>,
    drag: RwSignal<Option<Drag>>,
    grid: NodeRef<html::Div>,
    board: BoardStore,
    controls: Controls,
}

impl Gesture {
    /// Follows the pointer beyond `grid` too. The browser cancels one whose gesture scrolls.
    pub fn on(grid: NodeRef<html::Div>) -> Self {
        let gesture = Self {
            press: StoredValue::new(None),
            drag: RwSignal::new(None),
            grid,
            board: use_board(),
            controls: use_controls(),
        };
        let listeners = [
            window_event_listener(ev::pointermove, move |event| gesture.follow(&event)),
            window_event_listener(ev::pointerup, move |event| gesture.release(&event)),
            window_event_listener(ev::pointercancel, move |_| gesture.cancel()),
        ];
        on_cleanup(|| listeners.into_iter().for_each(WindowListenerHandle::remove));
        gesture
    }

    pub fn press(self, event: &PointerEvent) {
        self.cancel();
        let cell = target(event).filter(|_| event.is_primary() && event.button() == 0);
        self.press.set_value(cell.map(|cell| Press {
            pointer: Some(event.pointer_id()),
            cell,
            at: position(event),
            is_drag: false,
        }));
    }

    /// A cleared cell leaves the focus where it is.
    pub fn keep_focus(event: MouseEvent) {
        if target(&event).is_none() {
            event.prevent_default();
        }
    }

    /// Chooses the digit that the finger came down on, which may have slid away since.
    pub fn click(self, event: &MouseEvent) {
        let press = self.press.write_value().take();
        // A click that no pointer made has no count.
        let cell = match press.filter(|_| event.detail() > 0) {
            Some(press) => (!press.is_drag).then_some(press.cell),
            None => target(event),
        };
        if let Some(cell) = cell {
            self.controls.tap(cell);
        }
    }

    fn follow(self, event: &PointerEvent) {
        let is_held = |press: &Press| press.pointer == Some(event.pointer_id());
        let (Some(press), Some(grid)) = (
            self.press.get_value().filter(is_held),
            self.grid.get_untracked(),
        ) else {
            return;
        };
        let (x, y) = position(event);
        let distance = x.abs_diff(press.at.0).max(y.abs_diff(press.at.1));
        if press.is_drag || 2 * distance >= self.board.layout.get_untracked().cell_px {
            let corner = grid.get_bounding_client_rect();
            self.press.set_value(Some(Press {
                is_drag: true,
                ..press
            }));
            self.drag.set(Some(Drag {
                from: press.cell,
                finger: (x - corner.left() as i32, y - corner.top() as i32),
                over: cell_at((x, y)),
            }));
        }
    }

    fn release(self, event: &PointerEvent) {
        if let Some(press) = &mut *self.press.write_value() {
            press.pointer = None;
        }
        let Some(Drag { from, .. }) = self.drag.get_untracked() else {
            return;
        };
        self.drag.set(None);
        match cell_at(position(event)) {
            Some(to) if to == from => self.controls.tap(to),
            Some(to) => self.controls.drag(from, to),
            None => {}
        }
    }

    fn cancel(self) {
        self.press.set_value(None);
        self.drag.maybe_update(|drag| drag.take().is_some());
    }
}

/// The line from a dragged digit to the finger.
#[component]
pub fn DragLine() -> impl IntoView {
    let gesture: Gesture = expect_context();
    let (drag, geometry) = (gesture.drag, gesture.board.geometry);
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
        {move || path().map(|path| view! { <Lines class="drag-line" path /> })}
        <Marks marks />
    }
}

fn position(event: &MouseEvent) -> Point {
    (event.client_x(), event.client_y())
}

fn target(event: &MouseEvent) -> Option<usize> {
    dom::index_of(&dom::target_within(event, LIVE_CELL)?)
}

/// A finger's events stay aimed at the cell that it came down on, wherever it goes.
fn cell_at((x, y): Point) -> Option<usize> {
    let element = document().element_from_point(x as f32, y as f32)?;
    dom::index_of(&element.closest(LIVE_CELL).ok()??)
}
