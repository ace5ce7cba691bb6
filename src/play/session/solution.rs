//! A solution on screen, and the player's place in it, which outlasts a reload.

use super::{Cover, Session};
use crate::{
    game::History,
    link::Puzzle,
    play::{Demo, DemoKind},
    puzzle::{Route, adds_in, stages::Proof},
    saves::KeptSolution,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solution {
    pub history: History,
    /// Why no route has fewer Adds, where that is proved.
    pub proof: Option<Proof>,
}

impl Solution {
    /// The number of the step to take next, from 1. `None` once all are done.
    pub fn step_number(&self) -> Option<usize> {
        self.history.next().map(|_| self.history.position() + 1)
    }
}

impl Session {
    pub(crate) fn solution(&self) -> Option<Solution> {
        let is_solution = |demo: &&Demo| matches!(demo.kind(), DemoKind::Solution { .. });
        let demo = self.demo().filter(is_solution)?;
        let history = demo.shown().game().history().clone();
        // Only the solver of Stages brings proofs, but these two hold under any rules.
        let proof = match adds_in(history.steps()) {
            0 => Some(Proof::NoAdd),
            1 if !history.start().has_even_families() => Some(Proof::Parity),
            _ => demo.proof(),
        };
        Some(Solution { history, proof })
    }

    /// Has the puzzle open on its game, and not on a solution that was left in it.
    pub(crate) fn forget_solution(&mut self, puzzle: &Puzzle) {
        self.saved.keep_solution(puzzle, None);
    }

    /// Stores the place in a solution that is being copied, or that none is on screen any more.
    pub(super) fn keep_solution(&mut self) {
        let puzzle = self.play.game.puzzle();
        if puzzle.mode().has_solution_to_copy() {
            let kept = self
                .solution()
                .map(|Solution { history, proof }| KeptSolution {
                    puzzle: puzzle.query(),
                    route: Route(history.steps().to_vec()),
                    done: history.position(),
                    proof,
                });
            self.saved.keep_solution(puzzle, kept);
        }
    }

    /// The solution that was left on screen, if it still clears the board.
    pub(super) fn kept_solution(&self) -> Option<Cover> {
        let game = self.game();
        let kept = self.saved.solution(game.puzzle())?;
        let is_sound = game.history().origin().is_cleared_by(&kept.route.0);
        let mut demo = Demo::solution(game, kept.route, kept.proof).filter(|_| is_sound)?;
        demo.go_to(kept.done);
        Some(Cover::Demo(Box::new(demo)))
    }
}
