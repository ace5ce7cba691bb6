//! Plays a solution, a step at a time.

use leptos::prelude::*;

use super::{Cause, Store, refresh};
use crate::{
    platform::{clock, page},
    session::{AsideKind, Move},
};

impl Store {
    pub(super) fn toggle_playback(&self) {
        let is_playing = !self.is_playing_back.get_untracked();
        refresh(self.is_playing_back, is_playing);
        // Play at the end starts over.
        if is_playing && !self.standing.get_untracked().can_redo {
            self.inner().desk.play(Move::Restart, clock::now());
        }
    }

    pub(super) fn advance_playback(&'static self) {
        let has_more = || {
            let aside = self.standing.get_untracked().aside;
            matches!(aside, Some(AsideKind::Solution { step, steps }) if step < steps)
        };
        if has_more() && !self.is_covered() && !page::is_hidden() {
            self.inner().desk.play(Move::Redo, clock::now());
            self.follow_cursor();
            self.settle(Cause::Action);
        }
        refresh(self.is_playing_back, has_more());
    }
}
