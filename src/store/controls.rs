//! What the player does at the board, and where the focus goes after it.

use std::time::Duration;

use leptos::prelude::*;

use super::{
    BestScoreGuard, BoardStore, DataStore, Focus, FocusRequest, GameStore, Overlays, feel::Feel,
};
use crate::{
    game::Now,
    layout::cursor::Direction,
    platform::{clock, dom, page},
    play::{Course, Input, ReviewLine, Screen, Session},
};

const PLAYBACK_STEP: Duration = Duration::from_secs(1);
const CELEBRATION: Duration = Duration::from_millis(1_200);

#[derive(Clone, Copy)]
pub struct Controls {
    /// A solution, or a line of a review, is playing by itself.
    pub is_playing_back: Memo<bool>,
    /// The solution waits for the player, who has stopped it or steps through it by hand.
    is_stopped: RwSignal<bool>,
    feel: StoredValue<Feel>,
    game: GameStore,
    board: BoardStore,
    overlays: Overlays,
    focus: Focus,
    data: DataStore,
    guard: BestScoreGuard,
}

impl Controls {
    pub(super) fn new(
        game: GameStore,
        board: BoardStore,
        overlays: Overlays,
        focus: Focus,
        data: DataStore,
        guard: BestScoreGuard,
    ) -> Self {
        let is_stopped = RwSignal::new(true);
        let store = Self {
            is_playing_back: Memo::new(move |_| {
                let has_more = match game.screen.get() {
                    Screen::Solution { step, steps } => step < steps,
                    Screen::Review => game.status.get().can_redo,
                    _ => false,
                };
                has_more && !is_stopped.get()
            }),
            is_stopped,
            feel: StoredValue::default(),
            game,
            board,
            overlays,
            focus,
            data,
            guard,
        };
        Effect::new(move || {
            // Each step changes the tally, and waits for the next.
            game.tally.track();
            if store.is_playing_back.get() && !overlays.is_covering() {
                clock::after_in_scope(PLAYBACK_STEP, move || store.play_back());
            }
        });
        store
    }

    pub fn apply(self, input: Input) {
        let costs = self.game.peek(|session| session.costs_best_score(input));
        self.guard.run(costs, move || self.apply_unasked(input));
    }

    fn apply_unasked(self, input: Input) {
        self.play(input);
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
        self.play(Input::Choose(cell));
        self.focus.request(FocusRequest::InPlace);
    }

    /// Tries two cells as a pair, whatever was selected before.
    pub fn drag(self, from: usize, to: usize) {
        self.drop_selection();
        self.tap(from);
        self.tap(to);
    }

    pub fn drop_selection(self) {
        if let Some(selected) = self.game.peek(|session| session.shown().selected()) {
            self.tap(selected);
        }
    }

    pub fn steer(self, direction: Direction) {
        let grid = self.board.layout.get_untracked().grid;
        self.apply(Input::Steer(direction, grid));
    }

    pub fn choose_at_cursor(self) {
        let cursor = self.game.peek(|session| session.shown().cursor());
        self.apply(Input::Choose(cursor));
    }

    /// Rewinds, or takes a Restart back.
    pub fn take_offer(self) {
        self.act(Session::take_offer);
    }

    pub fn next_stage(self) {
        self.act(Session::next_stage);
    }

    pub fn play_on(self) {
        let costs = self.game.peek(|session| session.game().sets_best_score());
        self.guard.run(costs, move || self.act(Session::play_on));
    }

    /// Leaves a card for the next attempt. Under that of an earlier win, it is there already.
    pub fn play_again(self) {
        match self.game.screen.get_untracked() {
            Screen::EarlierResult => self.act(Session::dismiss_earlier_win),
            _ => self.apply(Input::PlayAgain),
        }
    }

    pub fn end_celebration(self) {
        if self.game.screen.get_untracked() == Screen::Celebrating {
            self.act(|session, _| session.end_celebration());
        }
    }

    /// Past the course's last lesson, the game returns.
    pub fn show_lesson(self, course: &'static Course, number: usize) {
        self.overlays.close_dialog();
        self.game
            .change(|session, now| session.show_course(course, number, now));
        self.enter_scene();
    }

    /// Leaves a lesson, a solution or a review.
    pub fn back_to_game(self) {
        self.game.change(Session::close_demo);
        self.enter_scene();
    }

    pub fn review_step(self, step: usize) {
        self.game.change(|session, _| session.review_step(step));
        self.is_stopped.set(true);
        self.focus.request(FocusRequest::FollowCursor);
    }

    /// A line that is not the game's own plays by itself.
    pub fn review_line(self, line: ReviewLine) {
        self.game.change(|session, _| session.review_line(line));
        self.is_stopped
            .set(line == ReviewLine::Game || dom::prefers_reduced_motion());
        self.focus.request(FocusRequest::FollowCursor);
    }

    pub fn show_me(self) {
        self.act(Session::show_me);
    }

    pub fn toggle_playback(self) {
        let was_playing = self.is_playing_back.get_untracked();
        self.is_stopped.set(was_playing);
        // Play at the end starts over.
        if !was_playing && !self.game.status.get_untracked().can_redo {
            self.play(Input::Restart);
        }
    }

    /// Another board has come on screen. The player's game comes back scrolled as it was left.
    pub(super) fn enter_scene(self) {
        let mode = untrack(|| self.game.mode());
        let is_review = self.game.screen.get_untracked() == Screen::Review;
        self.is_stopped
            .set(is_review || mode.has_solution_to_copy());
        let request = match self.game.screen.get_untracked().is_own_game() {
            true => FocusRequest::ScrolledTo(self.board.game_scroll_top()),
            false => FocusRequest::Board,
        };
        self.focus.request(request);
    }

    /// A button's action, after which the board has the focus.
    fn act(self, action: fn(&mut Session, Now)) {
        self.game.change(action);
        self.focus.request(FocusRequest::Board);
    }

    fn play(self, input: Input) {
        let digits = |session: &Session| session.shown().game().board().live_count();
        let before = self.game.peek(digits);
        self.game.change(|session, now| session.apply(input, now));
        let has_cleared = self.game.peek(digits) < before;
        self.game
            .peek(|session| self.feel.write_value().answer(session, has_cleared));
        if has_cleared && self.game.screen.get_untracked() == Screen::Celebrating {
            self.celebrate();
        }
    }

    fn celebrate(self) {
        self.data.persist_quietly();
        if dom::prefers_reduced_motion() {
            self.end_celebration();
        } else {
            set_timeout(move || self.end_celebration(), CELEBRATION);
        }
    }

    fn play_back(self) {
        if page::is_hidden() {
            return self.is_stopped.set(true);
        }
        self.play(Input::Redo);
        self.focus.request(FocusRequest::FollowCursor);
    }
}
