//! The moment between a win and its card.

use std::time::Duration;

use leptos::prelude::*;

use crate::{
    game::State,
    platform::{clock, dom},
    store::{BoardStore, Focus, FocusRequest, GameStore},
};

const LENGTH: Duration = Duration::from_millis(1_200);

#[derive(Clone, Copy)]
pub struct Finale {
    /// The route is replaying, and the card waits.
    pub is_playing: Memo<bool>,
    has_ended: RwSignal<bool>,
    focus: Focus,
}

impl Finale {
    pub(super) fn new(game: GameStore, board: BoardStore, focus: Focus) -> Self {
        let has_just_won = Memo::new(move |_| {
            let status = game.status.get();
            let is_won = status.state == State::Won && status.is_own_game();
            is_won && board.clearing.read().is_some() && !dom::prefers_reduced_motion()
        });
        let has_ended = RwSignal::new(false);
        let finale = Self {
            is_playing: Memo::new(move |_| has_just_won.get() && !has_ended.get()),
            has_ended,
            focus,
        };
        Effect::new(move || {
            if has_just_won.get() {
                clock::after_in_scope(LENGTH, move || finale.end());
            } else {
                has_ended.set(false);
            }
        });
        finale
    }

    pub fn end(self) {
        if self.is_playing.get_untracked() {
            self.has_ended.set(true);
            self.focus.request(FocusRequest::Board);
        }
    }
}
