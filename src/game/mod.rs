//! One puzzle as it is saved: its steps, and the attempt that made them.

mod attempt;
mod first_try;
mod history;
mod now;
mod report;
mod restart;
mod score;
mod timeline;

pub use attempt::Attempt;
pub use history::History;
pub use now::Now;
pub use score::{Help, Run};
pub use timeline::{Finish, Timeline};

use crate::{
    link::Puzzle,
    modes::Mode,
    puzzle::{AddRefusal, Board, IllegalStep, Position, Step},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) puzzle: Puzzle,
    pub(crate) history: History,
    pub(crate) attempt: Attempt,
    /// The attempt that Restart set aside. Redo returns to it; a new step ends it.
    pub(crate) shelved: Option<Attempt>,
    /// How many steps stood played when Restart set that attempt aside.
    pub(crate) restarted_at: Option<usize>,
    pub(crate) timeline: Timeline,
    /// The help that earlier attempts at this puzzle took. It counts against every later one.
    pub(crate) earlier_hints: u32,
    /// The best of the earlier won attempts.
    pub(crate) best: Option<Finish>,
    pub(crate) run: Run,
    /// Why [`Run::was_helped`] holds. An earlier release does not say.
    pub(crate) earlier_help: Option<Help>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Playing,
    /// Digits are left, but no pair.
    Stuck,
    Won,
}

impl Game {
    pub fn new(puzzle: impl Into<Puzzle>, start: Board, entropy: u64) -> Self {
        let puzzle = puzzle.into();
        Self {
            history: History::starting_at(Position::new(puzzle.rules(), start)),
            puzzle,
            attempt: Attempt::new(entropy, false),
            shelved: None,
            restarted_at: None,
            timeline: Timeline::default(),
            earlier_hints: 0,
            best: None,
            run: Run::default(),
            earlier_help: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn mode(&self) -> &'static Mode {
        self.puzzle.mode()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn position(&self) -> &Position {
        self.history.current()
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    /// The help taken on this puzzle, in this attempt and in earlier ones.
    pub fn hints(&self) -> u32 {
        self.attempt.hints.saturating_add(self.earlier_hints)
    }

    pub fn is_won(&self) -> bool {
        self.board().is_cleared()
    }

    /// No pair is left, and the counted Adds are used up or do not fit.
    pub fn is_lost(&self) -> bool {
        let position = self.position();
        let cannot_add = matches!(
            position.check_add(),
            Err(AddRefusal::NoneLeft | AddRefusal::BoardFull)
        );
        position.adds_left().is_some() && cannot_add && !position.has_pair()
    }

    /// Whether the player has begun a line that can still be played on. A won game that has only
    /// been restarted has no such line.
    pub fn is_unfinished(&self) -> bool {
        let is_deadlocked = !self.mode().offers.undo && self.state() == State::Stuck;
        let is_over = self.is_lost() || is_deadlocked;
        let has_steps = !self.history.steps().is_empty();
        if self.mode().has_stages() {
            !is_over && (has_steps || self.run.stage > 1)
        } else {
            !is_over && has_steps && !self.history.ends_cleared()
        }
    }

    pub fn state(&self) -> State {
        if self.is_won() {
            State::Won
        } else if self.position().has_pair() {
            State::Playing
        } else {
            State::Stuck
        }
    }

    pub fn can_undo(&self) -> bool {
        self.mode().offers.undo && !self.is_won() && self.history.position() > 0
    }

    pub fn can_redo(&self) -> bool {
        self.history.next().is_some()
    }

    /// Whether the attempt counts as started. One that follows a Restart does from its first step.
    pub fn has_begun(&self) -> bool {
        self.attempt.started_at.is_some() && self.shelved.is_none()
    }

    /// Starts the clock, if it has not started.
    pub(crate) fn begin(&mut self, now: Now) {
        self.attempt.started_at.get_or_insert(now.unix_seconds());
        self.timeline.began_on.get_or_insert(now.today);
    }

    pub(crate) fn play(&mut self, step: Step, now: Now) -> Result<(), IllegalStep> {
        let (played, finish) = (self.history.position(), self.shelved_finish());
        self.history.push(step)?;
        self.end_shelved_attempt(finish);
        self.begin(now);
        self.timeline.note_step(played, self.attempt.elapsed_ms);
        Ok(())
    }

    /// A result is final, so help on a won game counts only against later attempts.
    pub(crate) fn count_hint(&mut self) {
        if !self.is_won() {
            self.attempt.hints = self.attempt.hints.saturating_add(1);
            self.timeline.note_hint(self.history.position());
        }
    }

    /// Goes back to an earlier position, with Redo intact.
    pub(crate) fn rewind(&mut self, position: usize) -> bool {
        let possible = self.can_undo() && position < self.history.position();
        if possible {
            self.history.seek(position);
            self.count_undo();
        }
        possible
    }

    pub(crate) fn count_undo(&mut self) {
        self.attempt.rewound = true;
        self.timeline.note_undo(self.history.position());
    }

    /// Goes on from the end of `line`, which a review arrived at. That counts as a hint and an Undo.
    pub(crate) fn play_on(&mut self, line: &[Step], now: Now) {
        if self.is_won() {
            self.play_again(now.entropy);
            self.begin(now);
        }
        let agree = |(ours, theirs): &(&Step, &Step)| ours == theirs;
        let shared = self
            .history
            .played()
            .iter()
            .zip(line)
            .take_while(agree)
            .count();
        self.history.seek(shared);
        self.count_hint();
        self.count_undo();
        // A review plays only legal steps.
        _ = line[shared..]
            .iter()
            .try_for_each(|&step| self.play(step, now));
    }
}
