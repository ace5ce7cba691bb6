//! Finds the losing pair that a hint warns of.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{loss::Loss, refute::refute_knowing};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::proof::Decision;
use crate::puzzle::solve::search::{TOTAL, decide_knowing};
use crate::puzzle::{Board, Pair, Rules, Step, adds_in, legal_pairs, replay};
use crate::{order, puzzle::grade::visibility};

/// The work that a pair gets at first. One that needs more waits until the others have had theirs.
const FIRST_TRY: u64 = TOTAL / 64;

/// What is proved of the legal pairs of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Traps {
    /// The most tempting of those proved to lose.
    Found(Pair, Loss),
    AllSafe,
    /// No pair can lose, as the board cannot be cleared with no Add any more.
    WinIsGone,
    Unknown,
}

/// `route` clears `board`, with as few Adds as were found.
pub fn find_trap(rules: Rules, board: &Board, route: &[Step]) -> Traps {
    Budget::unwatched(TOTAL, |budget| {
        if adds_in(route) == 0 {
            return first_loser(rules, board, route, budget);
        }
        match decide_knowing(rules, board, &[], budget) {
            Decision::Lost => Traps::WinIsGone,
            Decision::Clearable(_) | Decision::Unknown => Traps::Unknown,
        }
    })
}

/// The legal pairs, the most easily seen first.
pub(crate) fn by_temptation(rules: Rules, board: &Board) -> Vec<Pair> {
    let mut pairs: Vec<_> = legal_pairs(rules, board).collect();
    order::sort_by_key(&mut pairs, |&pair| Reverse(visibility(board, pair)));
    pairs
}

/// Moves commute, so each win that is found clears all of its pairs of suspicion.
fn first_loser(rules: Rules, board: &Board, win: &[Step], budget: &mut Budget) -> Traps {
    let mut safe = win.to_vec();
    let mut suspects = by_temptation(rules, board);
    let mut allowance = FIRST_TRY;
    while !budget.is_spent() {
        for &pair in &suspects {
            let step = Step::Pair(pair);
            let (false, Ok(after)) = (safe.contains(&step), replay(rules, board, &[step])) else {
                continue;
            };
            match budget.within(allowance, |it| decide_knowing(rules, &after, &[], it)) {
                Decision::Lost => {
                    return Traps::Found(pair, refute_knowing(rules, board, pair, win).into());
                }
                Decision::Clearable(rest) => safe.extend(rest.into_iter().chain([step])),
                Decision::Unknown => {}
            }
        }
        suspects.retain(|&pair| !safe.contains(&Step::Pair(pair)));
        if suspects.is_empty() {
            return Traps::AllSafe;
        }
        allowance *= 4;
    }
    Traps::Unknown
}
