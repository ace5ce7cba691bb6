//! The solutions that are being followed, and the place in each. They are not backed up.

use serde::{Deserialize, Serialize};

use super::{SavedData, names::SOLUTIONS};
use crate::{
    link::Puzzle,
    puzzle::{Route, stages::Proof},
};

/// Enough for each of several tabs to have its own.
const KEPT_SOLUTIONS: usize = 8;

#[derive(Serialize, Deserialize)]
pub(crate) struct KeptSolution {
    /// The puzzle's query.
    pub puzzle: String,
    /// Unchecked.
    pub route: Route,
    /// How many of its steps are done.
    pub done: usize,
    pub proof: Option<Proof>,
}

impl SavedData {
    pub(crate) fn solution(&self, puzzle: &Puzzle) -> Option<KeptSolution> {
        let query = puzzle.query();
        self.solutions().into_iter().find(|it| it.puzzle == query)
    }

    /// `None` forgets the puzzle's solution.
    pub(crate) fn keep_solution(&mut self, puzzle: &Puzzle, solution: Option<KeptSolution>) {
        let (query, earlier) = (puzzle.query(), self.solutions());
        if solution.is_none() && earlier.iter().all(|it| it.puzzle != query) {
            return;
        }
        let others = earlier.into_iter().filter(|it| it.puzzle != query);
        let kept: Vec<_> = solution
            .into_iter()
            .chain(others)
            .take(KEPT_SOLUTIONS)
            .collect();
        self.write_value(SOLUTIONS, kept);
    }

    /// The latest first.
    fn solutions(&self) -> Vec<KeptSolution> {
        self.read_value(SOLUTIONS).unwrap_or_default()
    }
}
