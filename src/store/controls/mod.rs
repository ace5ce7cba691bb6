//! What the player does at the board, and where the focus goes after it.

mod finale;

use std::time::Duration;

use leptos::prelude::*;

use self::finale::Finale;
use super::{BoardStore, Focus, FocusRequest, GameStore, Overlays};
use crate::{
    layout::cursor::Direction,
    platform::{clock, page},
    play::{Course, DemoKind, Input},
};

const PLAYBACK_STEP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Controls {
    /// A solution is playing by itself.
    pub is_playing_back: Memo<bool>,
    pub finale: Finale,
    /// The player has stopped the solution, or stepped through it by hand.
    is_stopped: RwSignal<bool>,
    game: GameStore,
    board: BoardStore,
    overlays: Overlays,
    focus: Focus,
}

impl Controls {
    pub(super) fn new(
        game: GameStore,
        board: BoardStore,
        overlays: Overlays,
        focus: Focus,
    ) -> Self {
        let is_stopped = RwSignal::new(false);
        // A route under the rules of Stages is for copying into another app, at the player's own pace.
        Effect::new(move || {
            game.scene.track();
            is_stopped.set(game.mode().rules.rows_go);
        });
        let is_playing_back = Memo::new(move |_| {
            let demo = game.status.get().demo;
            matches!(demo, Some(DemoKind::Solution { step, steps }) if step < steps)
                && !is_stopped.get()
        });
        let store = Self {
            is_playing_back,
            finale: Finale::new(game, board, focus),
            is_stopped,
            game,
            board,
            overlays,
            focus,
        };
        Effect::new(move || {
            if is_playing_back.get() && !overlays.is_covering() {
                // Each step waits for the one before.
                game.message.track();
                clock::after_in_scope(PLAYBACK_STEP, move || store.play_back());
            }
        });
        store
    }

    pub fn apply(self, input: Input) {
        self.game.change(|session, now| session.apply(input, now));
        match input {
            Input::Point(_) => {}
            // Their buttons keep the focus, so that they can be pressed again.
            Input::Undo | Input::Redo => {
                self.is_stopped.set(true);
                self.focus.request(FocusRequest::FollowCursor);
            }
            _ => self.focus.request(FocusRequest::Board),
        }
    }

    /// Chooses a cell with a finger or the mouse, under which nothing may move.
    pub fn tap(self, cell: usize) {
        self.game
            .change(|session, now| session.apply(Input::Choose(cell), now));
        self.focus.request(FocusRequest::InPlace);
    }

    /// Tries two cells as a pair, whatever was selected before.
    pub fn drag(self, from: usize, to: usize) {
        if let Some(selected) = self.game.peek(|session| session.shown().selected()) {
            self.tap(selected);
        }
        self.tap(from);
        self.tap(to);
    }

    pub fn steer(self, direction: Direction) {
        self.apply(Input::Steer(
            direction,
            self.board.layout.get_untracked().grid,
        ));
    }

    pub fn choose_at_cursor(self) {
        self.apply(Input::Choose(
            self.game.peek(|session| session.shown().cursor()),
        ));
    }

    /// Rewinds, or takes a Restart back.
    pub fn take_offer(self) {
        self.game.change(|session, now| session.take_offer(now));
        self.focus.request(FocusRequest::Board);
    }

    pub fn next_stage(self) {
        self.game
            .change_scene(|session, now| session.next_stage(now));
        self.focus.request(FocusRequest::Board);
    }

    /// Past the course's last lesson, the game returns.
    pub fn show_lesson(self, course: &'static Course, number: usize) {
        self.overlays.close_dialog();
        self.game
            .change_scene(|session, now| session.show_course(course, number, now));
        self.focus_after_cover();
    }

    /// Leaves a lesson, a solution or a review.
    pub fn back_to_game(self) {
        self.game
            .change_scene(|session, now| session.close_demo(now));
        self.focus_after_cover();
    }

    pub fn review_step(self, step: usize) {
        self.game.change(|session, _| session.review_step(step));
        self.focus.request(FocusRequest::FollowCursor);
    }

    pub fn play_on(self) {
        self.game.change_scene(|session, now| session.play_on(now));
        self.focus.request(FocusRequest::Board);
    }

    pub fn toggle_playback(self) {
        let was_playing = self.is_playing_back.get_untracked();
        self.is_stopped.set(was_playing);
        // Play at the end starts over.
        if !was_playing && !self.game.status.get_untracked().can_redo {
            self.game
                .change(|session, now| session.apply(Input::Restart, now));
        }
    }

    /// The player's game comes back scrolled as it was left.
    fn focus_after_cover(self) {
        self.focus
            .request(if self.game.status.get_untracked().is_own_game() {
                FocusRequest::ScrolledTo(self.board.game_scroll_top())
            } else {
                FocusRequest::Board
            });
    }

    fn play_back(self) {
        if page::is_hidden() {
            return self.is_stopped.set(true);
        }
        self.game
            .change(|session, now| session.apply(Input::Redo, now));
        self.focus.request(FocusRequest::FollowCursor);
    }
}
