//! Whether a board can be cleared without Add.

use super::beam::{MAX_WIDTH, find_route};
use super::budget::Budget;
use super::prover::{Verdict, prover};
use crate::puzzle::solve::question::families_are_even;
use crate::puzzle::{Board, Rules};

/// With more digits than this, the beam is the likelier to finish and gets most of the budget.
const PROVER_LEADS_UP_TO: u64 = 200;

/// The beam and the prover take ever longer turns. Their order does not depend on the budget,
/// so what a small budget decides, a larger one decides too.
pub fn decide(rules: Rules, board: &Board, budget: &mut Budget) -> Verdict {
    if !families_are_even(board) {
        return Verdict::Lost;
    }
    let mut prover = prover(rules, board, budget);
    let digits = board.live_count() as u64;
    // A run too short to finish striking out pairs at the top would learn nothing.
    let mut run = digits * digits * (12 + digits / 16);
    let (mut width, mut credit) = (1, 0);
    while !budget.is_spent() {
        let before = budget.spent();
        if let Some(route) = find_route(rules, board, width, 0, budget) {
            return Verdict::Clearable(route);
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
                Verdict::Unknown => run += run / 8,
                verdict => return verdict,
            }
        }
    }
    Verdict::Unknown
}
