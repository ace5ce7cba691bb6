//! The full search, which only the worker links.

mod beam;
mod budget;
mod decide;
mod partners;
mod plan;
mod position;
mod prover;
mod residue;
mod rewind;
mod set;
mod sight;
#[cfg(test)]
mod tests;
mod trail;

use super::recall::best_remainder;
use super::{Answer, Ask, Question, quick_answer, recall};
use crate::puzzle::{COLUMNS, Rules};
use budget::Budget;
use prover::Verdict;

/// The work allowed for one question: under a second of wasm on a desktop core.
const TOTAL: u64 = 500_000_000;
/// The share for a position passed while rewinding. A hint gives its position no less,
/// so after a rewind it finds again the route that the rewind found.
const SHORT_DECISION: u64 = TOTAL / 4;

/// The worker's full search. `progress` is told the rising percentage of the budget spent.
pub fn answer(question: &Question, progress: &mut dyn FnMut(u8)) -> Answer {
    let rules = question.rules;
    // The search is built for the games that have hints. The plain one suits any rules.
    if ![Rules::MATCH, Rules::CLASSIC].contains(&rules) || question.start.columns() != COLUMNS {
        return quick_answer(question);
    }
    if let Some(answer) = recall(question) {
        return answer;
    }
    let Some(board) = question.board_after(question.played()) else {
        return Answer::NoRoute;
    };
    let budget = &mut Budget::new(TOTAL, progress);
    let route = match question.ask {
        Ask::Hint | Ask::Solution => {
            plan::plan(rules, board.clone(), best_remainder(question), budget)
        }
        Ask::Check => match decide::decide(rules, &board, budget) {
            Verdict::Clearable(route) => Some(route),
            Verdict::Unknown => None,
            Verdict::Lost => {
                let rewind_to = rewind::rewind_point(question, budget);
                return Answer::NotClearable { rewind_to };
            }
        },
    };
    Answer::verified(rules, &board, route)
}
