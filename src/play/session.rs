use super::{Demo, Feedback, Input, Inquiry, Play, adviser::Adviser};
use crate::{
    game::{Game, Now},
    link::Puzzle,
    puzzle::solve::{Answer, Ask, Question},
    saves::{
        Save, SavedData,
        backup::{Backup, Merged},
    },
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
    seen: Option<String>,
    is_paused: bool,
    /// The steady time up to which the attempt has been charged, while the clock runs.
    charged_until: Option<u64>,
}

impl Session {
    pub fn new(mut saved: SavedData, puzzle: impl Into<Puzzle>, now: Now) -> Self {
        let puzzle = puzzle.into();
        saved.prune(&puzzle);
        saved.set_last(&puzzle);
        let (play, adviser) = open_game(&mut saved, puzzle, now);
        let seen = saved.save_text(play.game.puzzle());
        let mut desk = Self {
            saved,
            play,
            demo: None,
            adviser,
            seen,
            is_paused: false,
            charged_until: None,
        };
        desk.run_clock(now);
        desk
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
            self.saved.prune(&puzzle);
            self.saved.set_last(&puzzle);
            self.switch_to(puzzle, now);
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

    /// Another tab changed `key`, or cleared the storage.
    pub fn storage_changed(&mut self, key: Option<&str>, now: Now) {
        self.saved.changed_elsewhere(key.unwrap_or_default());
        self.follow(now);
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

    pub fn import(&mut self, backup: &Backup, now: Now) -> Merged {
        let merged = backup.merge_into(&mut self.saved);
        self.follow(now);
        merged
    }

    /// Removes everything stored, and leaves the open puzzle untouched.
    pub fn erase(&mut self, now: Now) {
        self.saved.erase();
        self.switch_to(self.game().puzzle.clone(), now);
    }

    fn set_demo(&mut self, demo: Option<Demo>, now: Now) {
        self.demo = demo;
        self.play.say(Feedback::Opened);
        self.run_clock(now);
    }

    fn switch_to(&mut self, puzzle: Puzzle, now: Now) {
        (self.play, self.adviser) = open_game(&mut self.saved, puzzle, now);
        self.seen = self.saved.save_text(self.play.game.puzzle());
        self.demo = None;
        self.charged_until = None;
        self.run_clock(now);
    }

    /// Takes over the stored game if another tab has changed it.
    fn follow(&mut self, now: Now) {
        let stored = self.saved.save_text(self.game().puzzle());
        if stored != self.seen {
            self.seen = stored;
            if let Some((_, game)) = self.saved.game(self.play.game.puzzle()) {
                self.play.follow(game);
                self.charged_until = None;
                self.run_clock(now);
            }
        }
    }

    /// Storage events can come late or, to a frozen tab, never: so look before every change.
    fn begin_change(&mut self, now: Now) -> Game {
        self.follow(now);
        self.run_clock(now);
        self.game().clone()
    }

    fn end_change(&mut self, before: &Game, now: Now) {
        self.run_clock(now);
        let game = self.play.game();
        if game == before {
            return;
        }
        let has_just_begun = !before.has_begun() || before.attempt.id != game.attempt.id;
        let has_just_won = game.is_won() && !before.is_won();
        // The result goes first: if the tab dies between the two writes, the win is not lost.
        if let Some(report) = game.report(now).filter(|_| has_just_begun || has_just_won) {
            self.saved.publish(&report);
        }
        if let Some(score) = game.ranked_score() {
            self.saved.offer_score(score);
        }
        self.saved.set_last(game.puzzle());
        self.save(now);
    }

    /// Saves the time played since the last step, unless the save was erased in another tab.
    fn keep_time(&mut self, now: Now) {
        self.follow(now);
        if self.charged_until.is_some() && self.seen.is_some() {
            self.run_clock(now);
            self.save(now);
        }
    }

    fn save(&mut self, now: Now) {
        let game = self.play.game();
        self.seen = Some(
            self.saved
                .store(game.puzzle(), &Save::of(game, now.unix_ms)),
        );
    }

    /// Charges the attempt up to now, and decides whether the clock runs on.
    fn run_clock(&mut self, now: Now) {
        self.play.game.attempt.elapsed_ms = self.elapsed_ms(now.steady_ms);
        let in_play = self.game().attempt.started_at.is_some() && !self.game().is_won();
        let runs = in_play && !self.is_paused && self.demo.is_none();
        self.charged_until = runs.then_some(now.steady_ms);
    }
}

/// The puzzle's saved game if it has one, else a fresh one.
fn open_game(saved: &mut SavedData, puzzle: Puzzle, now: Now) -> (Play, Adviser) {
    if let Some((_, game)) = saved.game(&puzzle) {
        return (Play::new(game), Adviser::default());
    }
    let deal = puzzle.deal(1);
    let game = Game::new(puzzle, deal.board, now.entropy);
    (Play::new(game), Adviser::knowing(deal.route))
}
