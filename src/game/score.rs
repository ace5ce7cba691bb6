//! Points, and the run of stages that carries them on.

use serde::{Deserialize, Serialize};

use super::{Attempt, Game, History, Timeline};
use crate::{
    modes::{Scoring, Start},
    puzzle::stages,
    puzzle::{Position, Route},
};

/// How far a run of stages has come. Any other game stays on stage 1, with nothing banked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub stage: u32,
    /// The points of the earlier stages.
    pub banked: u32,
    /// An earlier stage, or an earlier try at this one, used Undo, Redo or the solver.
    pub was_helped: bool,
}

impl Default for Run {
    fn default() -> Self {
        Self {
            stage: 1,
            banked: 0,
            was_helped: false,
        }
    }
}

impl Game {
    pub fn run(&self) -> Run {
        self.run
    }

    /// `None` in a game that keeps no score.
    pub fn score(&self) -> Option<u32> {
        let points = match self.mode().scoring {
            Scoring::None => return None,
            Scoring::PerPair(points) => points * self.history.moves(),
            Scoring::Stages => self.stage_points().saturating_mul(self.run.stage),
        };
        Some(self.run.banked.saturating_add(points))
    }

    /// The score, if it may stand as a best one. A run's counts only at the end of a stage, since
    /// help later in the stage would spoil it.
    pub fn ranked_score(&self) -> Option<u32> {
        let counts = match self.mode().start {
            Start::Typed => false,
            Start::Run => !self.was_helped() && (self.is_won() || self.is_lost()),
            _ => true,
        };
        self.score().filter(|_| counts)
    }

    /// Whether Undo, Redo or the solver has been used on this run.
    pub fn was_helped(&self) -> bool {
        self.run.was_helped || self.attempt.rewound || self.hints() > 0
    }

    pub fn has_next_stage(&self) -> bool {
        self.mode().start == Start::Run && self.is_won()
    }

    /// Goes on from a cleared stage, and returns the route that comes with the next.
    pub(crate) fn start_next_stage(&mut self, entropy: u64) -> Option<Route> {
        let run = Run {
            stage: self.run.stage.saturating_add(1),
            banked: self.score().filter(|_| self.has_next_stage())?,
            was_helped: self.was_helped(),
        };
        Some(self.start_stage(run, Attempt::new(entropy, false)))
    }

    pub(super) fn start_stage(&mut self, run: Run, attempt: Attempt) -> Route {
        let deal = self.puzzle.deal(run.stage);
        self.history = History::starting_at(Position::new(self.puzzle.rules(), deal.board));
        (self.run, self.attempt, self.shelved) = (run, attempt, None);
        (self.timeline, self.earlier_hints) = (Timeline::default(), 0);
        deal.route
    }

    fn stage_points(&self) -> u32 {
        let mut position = self.history.origin().clone();
        let mut total = 0;
        for &step in self.history.played() {
            total += stages::points(&position, step);
            // A history holds only legal steps.
            _ = position.play(step);
        }
        total
    }
}
