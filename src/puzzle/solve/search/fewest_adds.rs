//! A winning route with as few Adds as can be found.

use super::beam::{MAX_WIDTH, find_route};
use super::decide::decide;
use super::{SHORT_DECISION, TOTAL};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::proof::Decision;
use crate::puzzle::{Board, MAX_CELLS, Rules, Step, adds_in, apply};

/// Spent on doing with fewer Adds once some route is in hand: this much on a known route, which
/// has had its turn, and this much for each Add past the first on a new one.
const IMPROVEMENT: u64 = TOTAL / 16;

/// `known` is a winning route from `board`. The result never costs more than it does.
pub fn fewest_adds(
    rules: Rules,
    mut board: Board,
    known: Option<Vec<Step>>,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    // Every route begins with these.
    let mut forced = Vec::new();
    while apply(rules, &mut board, Step::Add).is_ok() {
        forced.push(Step::Add);
    }
    let known = known.map(|route| route[forced.len()..].to_vec());
    // The board never gets shorter.
    let could_add = board.cells().len() < MAX_CELLS;
    let share = match known {
        Some(_) => SHORT_DECISION,
        None if could_add => TOTAL / 3,
        None => TOTAL,
    };
    let route = match budget.within(share, |budget| decide(rules, &board, budget)) {
        Decision::Clearable(route) => route,
        _ if could_add => with_adds(rules, &board, known, budget)?,
        _ => known?,
    };
    Some([forced, route].concat())
}

fn with_adds(
    rules: Rules,
    board: &Board,
    known: Option<Vec<Step>>,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    let mut widths = (0..=MAX_WIDTH.ilog2()).map(|power| 1 << power);
    let is_new = known.is_none();
    let mut best = known
        .or_else(|| widths.find_map(|width| find_route(rules, board, width, usize::MAX, budget)))?;
    let found_at = budget.spent();
    for width in widths {
        let spare_adds = adds_in(&best).saturating_sub(1);
        let shares = spare_adds.min(if is_new { 8 } else { 1 }) as u64;
        let left = (found_at + shares * IMPROVEMENT).saturating_sub(budget.spent());
        if left == 0 {
            break;
        }
        let better = budget.within(left, |budget| {
            find_route(rules, board, width, spare_adds, budget)
        });
        best = better.unwrap_or(best);
    }
    Some(best)
}
