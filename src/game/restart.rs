//! Restart sets an attempt aside. Redo or taking the Restart back resumes it, and a new step ends it.

use std::cmp::{Ordering, Reverse};

use super::{Attempt, Finish, Game, Help, History, Run, Timeline};
use crate::puzzle::{Route, Step};

impl Game {
    pub(crate) fn restart(&mut self, entropy: u64) {
        if self.history.steps().is_empty() {
            return;
        }
        if self.shelved.is_none() {
            self.restarted_at = Some(self.history.position()).filter(|&played| played > 0);
            let fresh = Attempt::new(entropy, true);
            self.shelved = Some(std::mem::replace(&mut self.attempt, fresh));
        }
        self.history.seek(0);
        if !self.mode().offers.undo {
            self.forget_earlier_attempt();
        }
    }

    /// Restarts with nothing to redo. A run starts over from its first stage.
    pub(crate) fn play_again(&mut self, entropy: u64) {
        self.restart(entropy);
        self.forget_earlier_attempt();
        if self.mode().has_stages() {
            self.earlier_help = None;
            self.start_stage(Run::default(), Attempt::new(entropy, true));
        }
    }

    /// How many steps stood played before a Restart that can still be taken back.
    pub(crate) fn restart_to_take_back(&self) -> Option<usize> {
        let waits = self.shelved.is_some() && self.history.position() == 0;
        self.restarted_at.filter(|_| waits)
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
        (finishes.into_iter().flatten()).max_by(|a, b| self.compare_wins(a, b))
    }

    /// Whether playing again could beat the best win. A replay earns two stars at most.
    pub fn best_can_be_beaten(&self) -> bool {
        let best = self.best_finish().and_then(|win| self.at_finish(win));
        best.and_then(|won| won.stars())
            .is_some_and(|stars| stars < 3)
    }

    /// Keeps a win at this puzzle, unless the game holds one as good.
    pub(crate) fn keep_win(&mut self, win: &Finish) {
        let is_better = |ours: Finish| self.compare_wins(win, &ours).is_gt();
        // Each stage is another board, so a run has no best line to keep.
        if !self.mode().has_stages()
            && self.best_finish().is_none_or(is_better)
            && self.at_finish(win.clone()).is_some()
        {
            self.best = Some(win.clone());
        }
    }

    /// The game as it stood when `finish` was won. `None` if its route does not win.
    pub fn at_finish(&self, finish: Finish) -> Option<Self> {
        let (origin, played) = (self.history.origin().clone(), finish.route.0.len());
        let game = Self {
            history: History::of_steps(origin, finish.route.0, played)?,
            attempt: finish.attempt,
            shelved: None,
            restarted_at: None,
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
        (self.attempt, self.restarted_at) = (earlier, None);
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
        self.restarted_at = None;
        if self.mode().has_stages() {
            let help = [
                (self.run.stage > 1).then_some(Help::Restart),
                earlier.rewound.then_some(Help::Undo),
            ];
            self.note_earlier_help(help.into_iter().flatten().last());
        } else {
            let finishes = [self.best.take(), finish].into_iter().flatten();
            self.best = finishes.max_by(|a, b| self.compare_wins(a, b));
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

    /// The greater has more stars, then more points, then less time. The rest only breaks ties.
    pub(crate) fn compare_wins(&self, a: &Finish, b: &Finish) -> Ordering {
        let worth = |win: &Finish| {
            let won = self.at_finish(win.clone())?;
            let cost = (won.attempt.elapsed_ms, won.hints());
            Some((won.stars(), won.score(), Reverse(cost)))
        };
        (worth(a).cmp(&worth(b)))
            .then_with(|| a.attempt.id.cmp(&b.attempt.id))
            .then_with(|| a.timeline.pace.cmp(&b.timeline.pace))
            .then_with(|| a.route.to_string().cmp(&b.route.to_string()))
    }
}
