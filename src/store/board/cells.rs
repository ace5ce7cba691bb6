//! The state of the cells, to be followed one cell at a time.

use leptos::prelude::*;

use crate::{
    layout::BoardLayout,
    play::{CellState, cell_states},
    puzzle::Pair,
    store::GameStore,
};

#[derive(Clone, Copy)]
pub struct Cells {
    /// Each with whether it is part of the trap that a hint warns of.
    states: Memo<Vec<(CellState, bool)>>,
    changes: StoredValue<Vec<ArcTrigger>>,
}

impl Cells {
    pub fn new(game: GameStore, layout: Memo<BoardLayout>) -> Self {
        let states: Memo<Vec<_>> = Memo::new(move |_| {
            let (grid, shows_cleared) = (layout.get().grid, game.settings.read().show_cleared);
            game.with(|session| {
                let mut states: Vec<_> = cell_states(session.shown(), grid).collect();
                if shows_cleared {
                    for (state, written) in states.iter_mut().zip(session.shown().written_digits())
                    {
                        state.crossed_out = written.filter(|_| state.digit.is_none());
                    }
                }
                let trap = session.shown().trap().map(Pair::cells);
                let is_trap = (0..).map(|index| trap.is_some_and(|it| it.contains(&index)));
                states.into_iter().zip(is_trap).collect()
            })
        });
        let changes = StoredValue::new(Vec::<ArcTrigger>::new());
        // A memo for each cell would wake up to 1,080 of them on every tap. This wakes the few that changed.
        Effect::new(move |before: Option<Vec<(CellState, bool)>>| {
            let states = states.get();
            let before = before.unwrap_or_default();
            for (index, change) in changes.read_value().iter().enumerate() {
                if before.get(index) != states.get(index) {
                    change.notify();
                }
            }
            states
        });
        Self { states, changes }
    }

    pub fn get(self, index: usize) -> (CellState, bool) {
        let mut changes = self.changes.write_value();
        if changes.len() <= index {
            changes.resize_with(index + 1, ArcTrigger::new);
        }
        changes[index].track();
        let states = self.states.read_untracked();
        states.get(index).copied().unwrap_or_default()
    }
}
