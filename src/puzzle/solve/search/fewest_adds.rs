//! A winning route with as few Adds as can be found.

use super::beam::{MAX_WIDTH, find_route};
use super::decide::decide;
use super::{SHORT_DECISION, TOTAL};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::proof::Decision;
use crate::puzzle::{Board, MAX_CELLS, Rules, Step, adds_in, apply, replay};

/// One share of the work on doing with fewer Adds, once some route is in hand. A known route has
/// had its turn and gets one share. A new one gets several, and then one for each second look.
const IMPROVEMENT: u64 = TOTAL / 16;

/// From about this many places along a new route, the search is tried again.
const SECOND_LOOKS: usize = 24;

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
    let is_new = known.is_none();
    let route = match budget.within(share, |budget| decide(rules, &board, budget)) {
        Decision::Clearable(route) => route,
        _ if could_add => {
            let route = with_adds(rules, &board, known, budget)?;
            if is_new {
                budget.within(TOTAL / 2, |budget| polish(rules, &board, route, budget))
            } else {
                route
            }
        }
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
    let mut widths = widths();
    let is_new = known.is_none();
    let mut best = known
        .or_else(|| widths.find_map(|width| find_route(rules, board, width, usize::MAX, budget)))?;
    let found_at = budget.spent();
    for width in widths {
        let spare_adds = adds_in(&best).saturating_sub(1);
        let shares = match spare_adds {
            0 => 0,
            _ if is_new => spare_adds.clamp(4, 8) as u64,
            _ => 1,
        };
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

/// Searches again from places along `route`, as the hints of a player who followed it would.
/// Fewer digits are left there, so the same work goes further.
fn polish(rules: Rules, start: &Board, mut route: Vec<Step>, budget: &mut Budget) -> Vec<Step> {
    let stride = (route.len() / SECOND_LOOKS).max(2);
    let mut kept = stride;
    // With one Add to come, a search for a route with none has failed already.
    while kept < route.len() && adds_in(&route[kept - 1..]) > 1 && !budget.is_spent() {
        let fewer = adds_in(&route[kept..]) - 1;
        let better = replay(rules, start, &route[..kept]).ok().and_then(|board| {
            budget.within(IMPROVEMENT, |budget| {
                with_at_most(fewer, rules, &board, budget)
            })
        });
        match better {
            Some(better) => route = [&route[..kept], &better].concat(),
            None => kept += stride,
        }
    }
    route
}

fn with_at_most(
    adds: usize,
    rules: Rules,
    board: &Board,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    if adds > 0 {
        return widths().find_map(|width| find_route(rules, board, width, adds, budget));
    }
    match decide(rules, board, budget) {
        Decision::Clearable(route) => Some(route),
        Decision::Lost | Decision::Unknown => None,
    }
}

fn widths() -> impl Iterator<Item = usize> {
    (0..=MAX_WIDTH.ilog2()).map(|power| 1 << power)
}
