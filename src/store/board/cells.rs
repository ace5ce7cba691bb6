//! The state of the cells, to be followed one cell at a time.

use std::mem;

use leptos::prelude::*;

use crate::{
    layout::BoardLayout,
    play::{CellState, cell_states},
    puzzle::Pair,
    store::GameStore,
};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellLook {
    pub state: CellState,
    /// Whether it is part of the trap that a hint warns of.
    pub is_trap: bool,
}

#[derive(Clone, Copy)]
pub struct Cells {
    looks: Memo<Vec<CellLook>>,
    followers: StoredValue<Vec<ArcRwSignal<CellLook>>>,
}

impl Cells {
    pub fn new(game: GameStore, layout: Memo<BoardLayout>) -> Self {
        let looks: Memo<Vec<_>> = Memo::new(move |_| {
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
                let look = |(index, state)| CellLook {
                    state,
                    is_trap: trap.is_some_and(|it| it.contains(&index)),
                };
                states.into_iter().enumerate().map(look).collect()
            })
        });
        let followers = StoredValue::new(Vec::<ArcRwSignal<_>>::new());
        // A memo for each cell would wake up to 1,080 of them on every tap. This wakes the few that changed.
        Effect::new(move || {
            for (&look, follower) in looks.read().iter().zip(followers.read_value().iter()) {
                follower.maybe_update(|shown| mem::replace(shown, look) != look);
            }
        });
        Self { looks, followers }
    }

    /// A signal for the view of one cell. It takes the place of that of any earlier view.
    pub fn follow(self, index: usize) -> ArcRwSignal<CellLook> {
        let look = self.looks.read_untracked().get(index).copied();
        let follower = ArcRwSignal::new(look.unwrap_or_default());
        let mut followers = self.followers.write_value();
        if followers.len() <= index {
            followers.resize_with(index + 1, ArcRwSignal::default);
        }
        followers[index] = follower.clone();
        follower
    }
}
