//! A signal for each cell.

use leptos::prelude::*;

use crate::{
    layout::BoardLayout,
    play::{CellState, cell_states},
    store::GameStore,
};

#[derive(Clone, Copy)]
pub struct CellSignals {
    states: Memo<Vec<CellState>>,
    signals: StoredValue<Vec<ArcRwSignal<CellState>>>,
}

impl CellSignals {
    pub fn new(game: GameStore, layout: Memo<BoardLayout>) -> Self {
        let states = Memo::new(move |_| {
            let (grid, shows_cleared) = (layout.get().grid, game.settings.read().show_cleared);
            game.with(|session| {
                let mut states: Vec<_> = cell_states(session.shown(), grid).collect();
                if shows_cleared {
                    for (state, written) in states.iter_mut().zip(session.shown().written_digits())
                    {
                        state.crossed_out = written.filter(|_| state.digit.is_none());
                    }
                }
                states
            })
        });
        let signals = StoredValue::new(Vec::<ArcRwSignal<CellState>>::new());
        // A memo for each cell would wake up to 1,080 of them on every tap. This wakes the few that changed.
        Effect::new(move || {
            for (signal, &state) in signals.read_value().iter().zip(states.read().iter()) {
                signal.maybe_update(|shown| std::mem::replace(shown, state) != state);
            }
        });
        Self { states, signals }
    }

    pub fn get(self, index: usize) -> ArcReadSignal<CellState> {
        let states = self.states.read_untracked();
        let mut signals = self.signals.write_value();
        while signals.len() <= index {
            let state = states.get(signals.len()).copied().unwrap_or_default();
            signals.push(ArcRwSignal::new(state));
        }
        signals[index].read_only()
    }
}
