mod advice;
mod results;
mod reviewing;
mod saving;
mod screen;
mod solution;

pub(crate) use self::screen::{Scene, Screen};
pub(crate) use self::solution::Solution;
use self::{
    saving::{Seen, open_game},
    screen::EarlierWin,
};
use super::{Course, Demo, Feedback, Input, Play, Remark, Replay, adviser::Adviser};
use crate::{
    game::{Game, Now},
    link::Puzzle,
    puzzle::{Deal, Route},
    saves::SavedData,
};

/// The open game with its clock, kept in step with what is saved.
///
/// A player's action causes a save. Another tab's write or the passing of time never does.
pub struct Session {
    saved: SavedData,
    play: Play,
    cover: Option<Cover>,
    earlier_win: Option<EarlierWin>,
    /// The player has won the open game this very moment.
    is_celebrating: bool,
    /// The results have been asked whether the open game is a first attempt.
    is_attempt_settled: bool,
    adviser: Adviser,
    /// The open game's save as this tab last read or wrote it.
    seen: Option<Seen>,
    /// The steady time at which the lease on the open game was last seen to.
    leased_at: Option<u64>,
    is_paused: bool,
    /// The steady time up to which the attempt has been charged, while the clock runs.
    charged_until: Option<u64>,
}

/// A board that is on screen in place of the game.
enum Cover {
    Demo(Box<Demo>),
    Review(Box<Replay>),
}

impl Session {
    pub fn new(saved: SavedData, puzzle: impl Into<Puzzle>, now: Now) -> Self {
        Self::with_deal(saved, puzzle.into(), None, now)
    }

    /// `deal` is the puzzle's, if it has been dealt already. A saved game comes before it.
    pub fn with_deal(mut saved: SavedData, puzzle: Puzzle, deal: Option<Deal>, now: Now) -> Self {
        let (play, adviser, seen) = open_game(&mut saved, puzzle, deal, now);
        saved.note_opened(play.game());
        let mut session = Self {
            saved,
            play,
            cover: None,
            earlier_win: None,
            is_celebrating: false,
            is_attempt_settled: false,
            adviser,
            seen,
            leased_at: None,
            is_paused: false,
            charged_until: None,
        };
        session.cover = session.kept_solution();
        session.run_clock(now);
        session
    }

    /// For reading. [`Self::saved`] is for changing.
    pub fn data(&self) -> &SavedData {
        &self.saved
    }

    pub fn saved(&mut self) -> &mut SavedData {
        &mut self.saved
    }

    /// The player's game, even while another board is on screen.
    pub fn game(&self) -> &Game {
        self.play.game()
    }

    /// The game, or whatever is on screen in its place.
    pub fn shown(&self) -> &Play {
        match &self.cover {
            Some(Cover::Demo(demo)) => demo.shown(),
            Some(Cover::Review(replay)) => replay.shown(),
            None => &self.play,
        }
    }

    pub fn demo(&self) -> Option<&Demo> {
        match &self.cover {
            Some(Cover::Demo(demo)) => Some(demo),
            _ => None,
        }
    }

    pub fn review(&self) -> Option<&Replay> {
        match &self.cover {
            Some(Cover::Review(replay)) => Some(replay),
            _ => None,
        }
    }

    /// The route that came with the board, if it was dealt in this tab.
    pub fn given_route(&self) -> Option<&Route> {
        self.adviser.given()
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.charged_until.is_some()
    }

    pub fn elapsed_ms(&self, steady_ms: u64) -> u32 {
        let uncharged = self
            .charged_until
            .map_or(0, |since| steady_ms.saturating_sub(since));
        let uncharged = u32::try_from(uncharged).unwrap_or(u32::MAX);
        self.game().attempt.elapsed_ms.saturating_add(uncharged)
    }

    pub fn open(&mut self, puzzle: impl Into<Puzzle>, now: Now) {
        let puzzle = puzzle.into();
        if puzzle != *self.game().puzzle() {
            self.keep_time(now);
            self.end_lease();
            self.switch_to(puzzle, now);
            self.saved.note_opened(self.play.game());
        }
    }

    pub fn apply(&mut self, input: Input, now: Now) {
        match (&mut self.cover, input) {
            (Some(Cover::Demo(demo)), _) => {
                demo.apply(input, now);
                self.keep_solution();
            }
            (Some(Cover::Review(replay)), _) => replay.apply(input, now),
            (None, Input::Point(_) | Input::Steer(..)) => self.play.apply(input, now),
            (None, _) => self.change(now, |play| play.apply(input, now)),
        }
    }

    /// Stops or restarts the clock: for a hidden tab, a dialog or the boss view.
    pub fn set_paused(&mut self, is_paused: bool, now: Now) {
        if is_paused && !self.is_paused {
            self.keep_time(now);
        }
        self.is_paused = is_paused;
        self.run_clock(now);
    }

    /// Rewinds, or takes a Restart back, whichever the status line offers.
    pub fn take_offer(&mut self, now: Now) {
        self.change(now, Play::take_offer);
    }

    /// Has a puzzle that is won or lost open on its start, and not on its card.
    pub fn play_again(&mut self, puzzle: &Puzzle, now: Now) {
        let is_over = |game: &Game| game.is_won() || game.is_lost();
        if puzzle == self.game().puzzle() {
            if is_over(self.game()) {
                self.change(now, |play| play.apply(Input::PlayAgain, now));
            }
        } else if let Some((_, mut game)) = self.saved.game(puzzle).filter(|(_, it)| is_over(it)) {
            game.play_again(now.entropy);
            self.saved.store_played(&game, now);
        }
    }

    /// Goes on from a cleared stage.
    pub fn next_stage(&mut self, now: Now) {
        let before = self.begin_change(now);
        if let Some(route) = self.play.game.start_next_stage(now.entropy) {
            self.adviser = Adviser::knowing(route);
            self.play.start_over(Feedback::Opened);
            self.play.tell(Remark::StageBegins(self.game().run().stage));
        }
        self.end_change(&before, now);
    }

    /// Shows a lesson's board in place of the game. Past the last one, the game returns.
    pub fn show_course(&mut self, course: &Course, number: usize, now: Now) {
        self.set_cover(
            Demo::lesson(course, number).map(Box::new).map(Cover::Demo),
            now,
        );
    }

    /// Returns to the game from a lesson, a solution or a review.
    pub fn close_demo(&mut self, now: Now) {
        if self.cover.is_some() {
            self.set_cover(None, now);
        }
    }

    fn change(&mut self, now: Now, change: impl FnOnce(&mut Play)) {
        let before = self.begin_change(now);
        change(&mut self.play);
        self.is_celebrating = self.game().is_won() && (self.is_celebrating || !before.is_won());
        self.end_change(&before, now);
    }

    fn set_cover(&mut self, cover: Option<Cover>, now: Now) {
        (self.cover, self.is_celebrating) = (cover, false);
        // A pair is animated once, and not again when its board comes back.
        self.play.marks.clearing = None;
        self.play.say(Feedback::Opened);
        self.keep_solution();
        self.run_clock(now);
    }

    fn switch_to(&mut self, puzzle: Puzzle, now: Now) {
        (self.play, self.adviser, self.seen) = open_game(&mut self.saved, puzzle, None, now);
        (self.cover, self.earlier_win, self.is_celebrating) = (self.kept_solution(), None, false);
        self.is_attempt_settled = false;
        self.charged_until = None;
        self.run_clock(now);
    }

    /// Charges the attempt up to now, and decides whether the clock runs on.
    fn run_clock(&mut self, now: Now) {
        self.play.game.attempt.elapsed_ms = self.elapsed_ms(now.steady_ms);
        let has_begun = self.game().attempt.started_at.is_some();
        let runs = has_begun && !self.is_paused && self.screen() == Screen::Playing;
        self.charged_until = runs.then_some(now.steady_ms);
    }
}
