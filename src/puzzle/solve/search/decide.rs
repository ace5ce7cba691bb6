//! Whether a board can be cleared without Add.

use super::beam::{MAX_WIDTH, find_route};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::proof::{Decision, first_run, prover};
use crate::puzzle::solve::question::families_are_even;
use crate::puzzle::{Board, Rules};

/// With more digits than this, the beam is the likelier to finish and gets most of the budget.
const PROVER_LEADS_UP_TO: u64 = 200;

/// The beam and the prover take ever longer turns. Their order does not depend on the budget,
/// so what a small budget decides, a larger one decides too.
pub fn decide(rules: Rules, board: &Board, budget: &mut Budget) -> Decision {
    if !families_are_even(board) {
        return Decision::Lost;
    }
    let mut prover = prover(rules, board, budget);
    let digits = board.live_count() as u64;
    let mut run = first_run(board);
    let (mut width, mut credit) = (1, 0);
    while !budget.is_spent() {
        let before = budget.spent();
        if let Some(route) = find_route(rules, board, width, 0, budget) {
            return Decision::Clearable(route);
        }
        width = MAX_WIDTH.min(2 * width);
        let beam_cost = budget.spent() - before;
        credit += if digits <= PROVER_LEADS_UP_TO {
            beam_cost * 6
        } else {
            beam_cost / 2
        };
        // Short runs, each wiser for the last, beat one long run stuck under an early mistake.
        while credit >= run && !budget.is_spent() {
            credit -= run;
            match budget.within(run, &mut prover) {
                Decision::Unknown => run += run / 8,
                decision => return decision,
            }
        }
    }
    Decision::Unknown
}
