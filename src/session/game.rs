use super::{Attempt, History, identity::PuzzleId};
use crate::puzzle::{Board, IllegalStep, Step, has_pair};

const POINTS_PER_PAIR: u32 = 100;

/// Everything about one puzzle that is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) id: PuzzleId,
    pub(super) history: History,
    pub(super) attempt: Attempt,
    /// The attempt that Restart set aside. Redo returns to it; a new step ends it.
    pub(super) shelved: Option<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Playing,
    /// Digits are left, but no pair.
    Stuck,
    Won,
}

impl Game {
    pub fn new(id: PuzzleId, start: Board, entropy: u64) -> Self {
        Self {
            history: History::new(id.rules(), start),
            id,
            attempt: Attempt::new(entropy, false),
            shelved: None,
        }
    }

    pub fn id(&self) -> &PuzzleId {
        &self.id
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    pub fn is_won(&self) -> bool {
        self.board().is_cleared()
    }

    pub fn state(&self) -> State {
        if self.is_won() {
            State::Won
        } else if has_pair(self.history.rules(), self.board()) {
            State::Playing
        } else {
            State::Stuck
        }
    }

    /// A bare game keeps a score, and has no Undo, Redo, Hint or clock.
    pub fn is_bare(&self) -> bool {
        self.id == PuzzleId::Ten
    }

    pub fn score(&self) -> Option<u32> {
        self.is_bare()
            .then(|| self.history.moves() * POINTS_PER_PAIR)
    }

    pub fn can_undo(&self) -> bool {
        !self.is_bare() && !self.is_won() && self.history.position() > 0
    }

    pub fn can_redo(&self) -> bool {
        self.history.next().is_some()
    }

    /// Whether the attempt counts as started. One that follows a Restart does from its first step.
    pub fn has_begun(&self) -> bool {
        self.attempt.started_at.is_some() && self.shelved.is_none()
    }

    pub(super) fn play(&mut self, step: Step) -> Result<(), IllegalStep> {
        self.history.push(step)?;
        self.shelved = None;
        Ok(())
    }

    /// Goes back to an earlier position, with Redo intact.
    pub(super) fn rewind(&mut self, position: usize) -> bool {
        let possible = self.can_undo() && position < self.history.position();
        if possible {
            self.history.seek(position);
            self.attempt.rewound = true;
        }
        possible
    }

    pub(super) fn redo(&mut self) -> Option<Step> {
        let step = self.history.next()?;
        self.history.seek(self.history.position() + 1);
        if let Some(mut earlier) = self.shelved.take() {
            if self.is_won() {
                // Walking a won line again ends on the result it already has.
                self.attempt = earlier;
                return Some(step);
            }
            if self.history.ends_cleared() {
                // A won attempt is final, so a branch from its line is a new one, with its help.
                self.attempt.hints = self.attempt.hints.max(earlier.hints);
                self.shelved = Some(earlier);
            } else {
                earlier.hints = earlier.hints.saturating_add(self.attempt.hints);
                earlier.elapsed_ms = earlier.elapsed_ms.saturating_add(self.attempt.elapsed_ms);
                self.attempt = earlier;
            }
        }
        self.attempt.rewound = true;
        Some(step)
    }

    pub(super) fn restart(&mut self, entropy: u64) {
        if self.history.steps().is_empty() {
            return;
        }
        self.history.seek(0);
        if self.shelved.is_none() {
            let fresh = Attempt::new(entropy, true);
            self.shelved = Some(std::mem::replace(&mut self.attempt, fresh));
        }
        if self.is_bare() {
            self.forget_earlier_attempt();
        }
    }

    pub(super) fn forget_earlier_attempt(&mut self) {
        self.history.drop_redo();
        self.shelved = None;
    }
}
