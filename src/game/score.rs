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
    /// An earlier stage, or an earlier try at this one, took [`Help`].
    pub was_helped: bool,
}

/// What costs a run its best score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Help {
    /// Of a stage after the first.
    Restart,
    /// Or Redo.
    Undo,
    /// In any run of this seed.
    Solver,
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
            Start::Run => self.sets_best_score() && (self.is_won() || self.is_lost()),
            _ => true,
        };
        self.score().filter(|_| counts)
    }

    /// Whether this run has taken any [`Help`].
    pub fn was_helped(&self) -> bool {
        self.run.was_helped || self.attempt.rewound || self.hints() > 0
    }

    /// Whether this is a run that can still set a best score.
    pub fn sets_best_score(&self) -> bool {
        self.mode().has_stages() && !self.was_helped()
    }

    /// The help that this run has taken, if that is known. The solver's comes first, since it
    /// outlasts Play again.
    pub fn help_taken(&self) -> Option<Help> {
        let solver = (self.hints() > 0).then_some(Help::Solver);
        (solver.or(self.earlier_help)).or(self.attempt.rewound.then_some(Help::Undo))
    }

    pub fn has_next_stage(&self) -> bool {
        self.mode().has_stages() && self.is_won()
    }

    /// Goes on from a cleared stage, and returns the route that comes with the next.
    pub(crate) fn start_next_stage(&mut self, entropy: u64) -> Option<Route> {
        let banked = self.score().filter(|_| self.has_next_stage())?;
        self.note_earlier_help(self.help_taken());
        let run = Run {
            stage: self.run.stage.saturating_add(1),
            banked,
            ..self.run
        };
        Some(self.start_stage(run, Attempt::new(entropy, false)))
    }

    pub(super) fn note_earlier_help(&mut self, help: Option<Help>) {
        self.run.was_helped |= help.is_some();
        self.earlier_help = self.earlier_help.or(help);
    }

    /// The hints stay, since a seed deals the same stages in every run.
    pub(super) fn start_stage(&mut self, run: Run, attempt: Attempt) -> Route {
        let deal = self.puzzle.deal(run.stage);
        self.history = History::starting_at(Position::new(self.puzzle.rules(), deal.board));
        (self.timeline, self.earlier_hints) = (Timeline::default(), self.hints());
        (self.run, self.attempt, self.shelved) = (run, attempt, None);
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
