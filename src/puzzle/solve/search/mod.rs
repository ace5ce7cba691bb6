//! The full search, which only the worker links.

mod beam;
mod decide;
mod fewest_adds;
mod live_cells;
mod no_route;
mod residue;
mod rewind;
mod sight;
#[cfg(test)]
mod tests;

pub use no_route::{is_hopeless, last_winnable};

use super::budget::Budget;
use super::proof::Decision;
use super::quick::quick_decision;
use super::recall::best_remainder;
use super::{Answer, Ask, Question, quick_answer, recall};
use crate::puzzle::{Board, COLUMNS, Route, Rules, adds_in, clears};

/// The work allowed for one question: under a second of wasm on a desktop core.
pub const TOTAL: u64 = 500_000_000;
/// The share for a position passed while rewinding. A hint gives its position no less,
/// so after a rewind it finds again the route that the rewind found.
const SHORT_DECISION: u64 = TOTAL / 4;

/// The worker's full search. `progress` is told the rising percentage of the budget spent.
pub fn answer(question: &Question, progress: &mut dyn FnMut(u8)) -> Answer {
    let rules = question.rules;
    if !suits(rules, &question.start) {
        return quick_answer(question);
    }
    if let Some(answer) = recall(question) {
        return answer;
    }
    let Some(board) = question.board() else {
        return Answer::NoRoute;
    };
    let budget = &mut Budget::new(TOTAL, progress);
    let route = match question.ask {
        Ask::Hint | Ask::Solution => {
            fewest_adds::fewest_adds(rules, board.clone(), best_remainder(question), budget)
        }
        Ask::Check => match decide::decide(rules, &board, budget) {
            Decision::Clearable(route) => Some(route),
            Decision::Unknown => None,
            Decision::Lost => {
                let rewind_to = rewind::rewind_point(question, budget);
                return Answer::NotClearable { rewind_to };
            }
        },
    };
    Answer::verified(rules, &board, route)
}

/// Whether `board` can be cleared with no Add, under any rules. A route comes back verified.
/// `known` are routes from `board` that may win.
pub fn decide_knowing(
    rules: Rules,
    board: &Board,
    known: &[Route],
    budget: &mut Budget,
) -> Decision {
    let wins = |route: &[_]| adds_in(route) == 0 && clears(rules, board, route);
    let decision = match known.iter().find(|route| wins(&route.0)) {
        Some(route) => return Decision::Clearable(route.0.clone()),
        None if suits(rules, board) => decide::decide(rules, board, budget),
        None => {
            // The quick search keeps its own count.
            budget.spend(SHORT_DECISION as usize);
            quick_decision(rules, board)
        }
    };
    match decision {
        Decision::Clearable(route) if !wins(&route) => Decision::Unknown,
        decision => decision,
    }
}

/// The full search is built for the games that have hints. The quick one suits any rules.
fn suits(rules: Rules, board: &Board) -> bool {
    [Rules::MATCH, Rules::CLASSIC].contains(&rules) && board.columns() == COLUMNS
}
