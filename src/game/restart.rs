//! Restart sets an attempt aside. Redo or taking the Restart back resumes it, and a new step ends it.

use std::cmp::Reverse;

use super::{Attempt, Finish, Game, History, Run, Timeline};
use crate::{
    modes::Start,
    puzzle::{Route, Step},
};

impl Game {
    pub(crate) fn restart(&mut self, entropy: u64) {
        if self.history.steps().is_empty() {
            return;
        }
        self.history.seek(0);
        if self.shelved.is_none() {
            let fresh = Attempt::new(entropy, true);
            self.shelved = Some(std::mem::replace(&mut self.attempt, fresh));
        }
        if !self.mode().offers.undo {
            self.forget_earlier_attempt();
        }
    }

    /// Restarts with nothing to redo. A run starts over from its first stage.
    pub(crate) fn play_again(&mut self, entropy: u64) {
        self.restart(entropy);
        self.forget_earlier_attempt();
        if self.mode().start == Start::Run {
            self.start_stage(Run::default(), Attempt::new(entropy, true));
        }
    }

    /// Returns to the attempt that Restart set aside, with `played` steps, at no cost to it.
    pub(crate) fn take_back_restart(&mut self, played: usize) -> bool {
        let Some(earlier) = self.shelved.take() else {
            return false;
        };
        self.history.seek(played);
        self.resume(earlier);
        true
    }

    pub(crate) fn redo(&mut self) -> Option<Step> {
        let step = self.history.next()?;
        self.history.seek(self.history.position() + 1);
        // A won attempt is final, so a branch from its line is a new one.
        let resumes = self.is_won() || !self.history.ends_cleared();
        if let Some(earlier) = self.shelved.take_if(|_| resumes) {
            self.resume(earlier);
            if self.is_won() {
                return Some(step);
            }
        }
        self.attempt.rewound = true;
        Some(step)
    }

    /// This attempt if it is won, or else the best earlier win.
    pub fn best_finish(&self) -> Option<Finish> {
        let won = self.is_won().then(|| self.finish_of(&self.attempt));
        let finishes = [self.best.clone(), self.shelved_finish(), won];
        finishes
            .into_iter()
            .flatten()
            .min_by_key(|it| self.rank(it))
    }

    /// The game as it stood when `finish` was won. `None` if its route does not win.
    pub fn at_finish(&self, finish: Finish) -> Option<Self> {
        let (origin, played) = (self.history.origin().clone(), finish.route.0.len());
        let game = Self {
            history: History::of_steps(origin, finish.route.0, played)?,
            attempt: finish.attempt,
            shelved: None,
            timeline: finish.timeline,
            earlier_hints: finish.earlier_hints,
            ..self.clone()
        };
        game.is_won().then_some(game)
    }

    /// Walking a won line again ends on the result that it already has. An unfinished attempt is
    /// charged for what happened since the Restart.
    fn resume(&mut self, mut earlier: Attempt) {
        if !self.is_won() {
            earlier.hints = earlier.hints.saturating_add(self.attempt.hints);
            earlier.elapsed_ms = earlier.elapsed_ms.saturating_add(self.attempt.elapsed_ms);
        }
        self.attempt = earlier;
    }

    fn forget_earlier_attempt(&mut self) {
        let finish = self.shelved_finish();
        self.history.drop_redo();
        self.end_shelved_attempt(finish);
    }

    pub(super) fn shelved_finish(&self) -> Option<Finish> {
        let shelved = self.shelved.as_ref()?;
        self.history.ends_cleared().then(|| self.finish_of(shelved))
    }

    /// `finish` is the shelved attempt's win, taken while its line was still whole.
    pub(super) fn end_shelved_attempt(&mut self, finish: Option<Finish>) {
        let Some(earlier) = self.shelved.take() else {
            return;
        };
        // Each stage is another board, so a run has no best line to keep.
        if self.mode().start == Start::Run {
            self.run.was_helped |= self.run.stage > 1 || earlier.rewound;
        } else {
            let finishes = [self.best.take(), finish].into_iter().flatten();
            self.best = finishes.min_by_key(|it| self.rank(it));
        }
        self.earlier_hints = self.earlier_hints.saturating_add(earlier.hints);
        self.timeline = Timeline::default();
        if self.attempt.hints > 0 {
            self.timeline.note_hint(0);
        }
    }

    fn finish_of(&self, attempt: &Attempt) -> Finish {
        Finish {
            route: Route(self.history.steps().to_vec()),
            attempt: attempt.clone(),
            timeline: self.timeline.clone(),
            earlier_hints: self.earlier_hints,
        }
    }

    /// Lower is better: more stars, then less time.
    fn rank(&self, finish: &Finish) -> (Reverse<Option<u8>>, u32) {
        let stars = self.at_finish(finish.clone()).and_then(|game| game.stars());
        (Reverse(stars), finish.attempt.elapsed_ms)
    }
}
