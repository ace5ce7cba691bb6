//! What can still be said when no route was found.

use super::beam::find_route;
use super::decide::decide;
use super::{SHORT_DECISION, suits};
use crate::puzzle::solve::Question;
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::proof::Decision;
use crate::puzzle::solve::quick::never_clears;
use crate::puzzle::solve::recall::{last_known_winnable, remainder};
use crate::puzzle::{Board, MAX_CELLS, Rules, Step};

/// Cells looked at in trying every way on, Adds included.
const EVERY_WAY: usize = 4_000_000;
/// The beams tried on each earlier position.
const WIDTHS: [usize; 3] = [1, 8, 64];

/// Whether it is proved that no route clears `board`, with any number of Adds.
pub fn is_hopeless(rules: Rules, board: &Board) -> bool {
    let is_lost = |budget: &mut Budget| matches!(decide(rules, board, budget), Decision::Lost);
    let can_never_add = board.cells().len() >= MAX_CELLS && suits(rules, board);
    (can_never_add && Budget::unwatched(SHORT_DECISION, is_lost))
        || never_clears(rules, board, EVERY_WAY)
}

/// Of the positions before the one asked about, the latest with a route found: the steps that
/// lead to it, and that route. What comes before a winnable position is winnable, so it bisects.
pub fn last_winnable(question: &Question) -> Option<(usize, Vec<Step>)> {
    let (rules, played) = (question.rules, question.played());
    let mut best = last_known_winnable(question);
    let (mut low, mut high) = (best.as_ref().map_or(0, |(keep, _)| keep + 1), played.len());
    Budget::unwatched(2 * SHORT_DECISION, |budget| {
        while low < high && suits(rules, &question.start) {
            let middle = low.midpoint(high - 1);
            let found = question.board_after(&played[..middle]).and_then(|board| {
                let route = budget.within(budget.left() / 4, |budget| {
                    let beam = |width| find_route(rules, &board, width, usize::MAX, budget);
                    WIDTHS.into_iter().find_map(beam)
                });
                remainder(rules, &board, &[], &route?)
            });
            match found {
                Some(route) => (low, best) = (middle + 1, Some((middle, route))),
                None => high = middle,
            }
        }
    });
    best
}
