//! How the board on screen lies in its room, and a signal for each of its cells.

use leptos::prelude::*;

use super::GameStore;
use crate::{
    layout::{BoardLayout, Viewport},
    play::{CellState, cell_states},
};

#[derive(Clone, Copy)]
pub struct BoardStore {
    pub layout: Memo<BoardLayout>,
    /// `None` until the room has been measured.
    pub viewport: ReadSignal<Option<Viewport>>,
    set_viewport: WriteSignal<Option<Viewport>>,
    states: Memo<Vec<CellState>>,
    cells: StoredValue<Vec<ArcRwSignal<CellState>>>,
}

impl BoardStore {
    pub(super) fn new(game: GameStore) -> Self {
        let (viewport, set_viewport) = signal(None::<Viewport>);
        let layout = Memo::new(move |_| {
            let wants_turning = game.settings.read().turn_board;
            let viewport = viewport.get().unwrap_or_default();
            game.with(|session| {
                let shown = session.shown().game();
                BoardLayout::for_mode(shown.mode(), shown.board(), viewport, wants_turning)
            })
        });
        let states = Memo::new(move |_| {
            let grid = layout.get().grid;
            game.with(|session| cell_states(session.shown(), grid).collect::<Vec<_>>())
        });
        let cells = StoredValue::new(Vec::<ArcRwSignal<CellState>>::new());
        // A memo for each cell would wake up to 1,080 of them on every tap. This wakes the few that changed.
        Effect::new(move || {
            for (cell, &state) in cells.read_value().iter().zip(states.read().iter()) {
                cell.maybe_update(|shown| std::mem::replace(shown, state) != state);
            }
        });
        Self {
            layout,
            viewport,
            set_viewport,
            states,
            cells,
        }
    }

    /// The signal of one cell, which it keeps from board to board.
    pub fn cell(self, index: usize) -> ArcReadSignal<CellState> {
        let states = self.states.read_untracked();
        let mut cells = self.cells.write_value();
        while cells.len() <= index {
            let state = states.get(cells.len()).copied().unwrap_or_default();
            cells.push(ArcRwSignal::new(state));
        }
        cells[index].read_only()
    }

    pub fn resize(self, viewport: Viewport) {
        self.set_viewport
            .maybe_update(|known| known.replace(viewport) != Some(viewport));
    }
}
