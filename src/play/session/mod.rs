mod saving;

use self::saving::{Seen, open_game};
use super::{Demo, Feedback, Input, Inquiry, Play, adviser::Adviser};
use crate::{
    game::{Game, Now},
    link::Puzzle,
    puzzle::solve::{Answer, Ask, Question},
    saves::SavedData,
};

/// The open game with its clock, kept in step with what is saved.
///
/// A player's action causes a save. Another tab's write or the passing of time never does.
pub struct Session {
    saved: SavedData,
    play: Play,
    demo: Option<Demo>,
    adviser: Adviser,
    /// The open game's save as this tab last read or wrote it.
    seen: Option<Seen>,
    /// The steady time at which the lease on the open game was last seen to.
    leased_at: Option<u64>,
    is_paused: bool,
    /// The steady time up to which the attempt has been charged, while the clock runs.
    charged_until: Option<u64>,
}

impl Session {
    pub fn new(mut saved: SavedData, puzzle: impl Into<Puzzle>, now: Now) -> Self {
        let (play, adviser, seen) = open_game(&mut saved, puzzle.into(), now);
        saved.note_opened(play.game());
        let mut session = Self {
            saved,
            play,
            demo: None,
            adviser,
            seen,
            leased_at: None,
            is_paused: false,
            charged_until: None,
        };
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

    /// The player's game, even while a demo is on screen.
    pub fn game(&self) -> &Game {
        self.play.game()
    }

    /// The game or the demo, whichever is on screen.
    pub fn shown(&self) -> &Play {
        self.demo.as_ref().map_or(&self.play, Demo::shown)
    }

    pub fn demo(&self) -> Option<&Demo> {
        self.demo.as_ref()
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
        match (&mut self.demo, input) {
            (Some(demo), _) => demo.apply(input, now),
            (None, Input::Point(_) | Input::Steer(..)) => self.play.apply(input, now),
            (None, _) => {
                let before = self.begin_change(now);
                self.play.apply(input, now);
                self.end_change(&before, now);
            }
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

    pub fn ask(&mut self, ask: Ask, now: Now) -> Inquiry {
        let is_over = self.game().is_won() && ask != Ask::Solution;
        if !self.game().mode().offers.solver || is_over || self.demo.is_some() {
            return Inquiry::Settled;
        }
        if let Some(hint) = self.play.hint.filter(|_| ask == Ask::Hint) {
            // The same hint again tells nothing new, so it is not counted again.
            self.play.show_hint(hint);
            return Inquiry::Settled;
        }
        let question = self.adviser.question(ask, &self.play);
        match Adviser::at_once(&question, &self.play) {
            Some(answer) => {
                self.hear(&question, answer, now);
                Inquiry::Settled
            }
            None => Inquiry::Search(question),
        }
    }

    /// Whether the board is still the one that `question` is about.
    pub fn is_current(&self, question: &Question) -> bool {
        let history = self.game().history();
        self.demo.is_none()
            && question.rules == history.rules()
            && question.start == *history.start()
            && question.steps.0 == history.played()
    }

    /// Takes the solver's answer, unless the position has changed meanwhile.
    pub fn hear(&mut self, question: &Question, answer: Answer, now: Now) {
        let before = self.begin_change(now);
        if self.is_current(question) {
            let solution = self.adviser.apply(question.ask, answer, &mut self.play);
            self.demo = solution.and_then(|route| Demo::solution(self.game(), route));
        }
        self.end_change(&before, now);
    }

    /// Shows a tutorial board in place of the game. Past the last one, the game returns.
    pub fn show_lesson(&mut self, number: usize, now: Now) {
        self.set_demo(Demo::lesson(number), now);
    }

    pub fn close_demo(&mut self, now: Now) {
        if self.demo.is_some() {
            self.set_demo(None, now);
        }
    }

    fn set_demo(&mut self, demo: Option<Demo>, now: Now) {
        self.demo = demo;
        self.play.say(Feedback::Opened);
        self.run_clock(now);
    }

    fn switch_to(&mut self, puzzle: Puzzle, now: Now) {
        (self.play, self.adviser, self.seen) = open_game(&mut self.saved, puzzle, now);
        self.demo = None;
        self.charged_until = None;
        self.run_clock(now);
    }

    /// Charges the attempt up to now, and decides whether the clock runs on.
    fn run_clock(&mut self, now: Now) {
        self.play.game.attempt.elapsed_ms = self.elapsed_ms(now.steady_ms);
        let in_play = self.game().attempt.started_at.is_some() && !self.game().is_won();
        let runs = in_play && !self.is_paused && self.demo.is_none();
        self.charged_until = runs.then_some(now.steady_ms);
    }
}
