//! What the lists of mistakes and of past games do.

use super::{GameStore, Navigation, Solver};
use crate::{link::Puzzle, puzzle::Step};

#[derive(Clone, Copy)]
pub struct Training {
    game: GameStore,
    navigation: Navigation,
    solver: Solver,
}

impl Training {
    pub(super) fn new(game: GameStore, navigation: Navigation, solver: Solver) -> Self {
        Self {
            game,
            navigation,
            solver,
        }
    }

    /// Opens the puzzle on the review of an attempt's line, whatever has been played there since.
    pub fn review(self, puzzle: &Puzzle, attempt: &str, line: &[Step]) {
        self.navigation.go_now(puzzle);
        self.solver.review_of(attempt, line);
    }

    /// Notes an answer to the question about an attempt's mistake.
    pub fn answer(self, attempt: &str, is_right: bool) {
        self.game
            .change(|session, now| session.saved().note_answer(attempt, is_right, now.unix_ms));
    }
}
