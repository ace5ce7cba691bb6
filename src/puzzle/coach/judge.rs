//! Whether one pair keeps the win.

use serde::{Deserialize, Serialize};

use super::reason::{Reason, reason_for};
use super::refute::{Refutation, refute, refute_knowing};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::proof::Decision;
use crate::puzzle::solve::search::{TOTAL, decide_knowing};
use crate::puzzle::solve::{pairs_before_add, remainder};
use crate::puzzle::{Board, Pair, Route, Rules, Step, adds_in, clears, legal_pairs, replay};

/// The work allowed for proving that every other pair loses. A reason is not worth a wait.
const ONLY_WINNER: u64 = TOTAL / 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    KeepsWin {
        /// A verified win from the position after the pair.
        route: Route,
        reason: Option<Reason>,
    },
    Loses(Refutation),
    /// The budget ran out, or the pair is not legal.
    Undecided,
}

/// Whether `board` can be cleared with no Add after `pair`. `known` are routes from `board` that may win.
pub fn judge(rules: Rules, board: &Board, pair: Pair, known: &[Route]) -> Judgement {
    let played = [Step::Pair(pair)];
    let Ok(after) = replay(rules, board, &played) else {
        return Judgement::Undecided;
    };
    let rest = |route: &Route| remainder(rules, &after, &played, &route.0).map(Route);
    let rests: Vec<_> = known.iter().filter_map(rest).collect();
    match Budget::unwatched(TOTAL, |budget| {
        decide_knowing(rules, &after, &rests, budget)
    }) {
        Decision::Clearable(route) => {
            let reason = only_winner(rules, board, &[&played, &route[..]].concat());
            Judgement::KeepsWin {
                route: Route(route),
                reason: reason.or_else(|| reason_for(rules, board, pair)),
            }
        }
        Decision::Lost => {
            let wins = |route: &&Route| adds_in(&route.0) == 0 && clears(rules, board, &route.0);
            Judgement::Loses(match known.iter().find(wins) {
                Some(win) => refute_knowing(rules, board, pair, &win.0),
                None => refute(rules, board, pair),
            })
        }
        Decision::Unknown => Judgement::Undecided,
    }
}

/// [`Reason::OnlyWinner`], if that is quickly proved of the first pair of a winning `route`.
pub(super) fn only_winner(rules: Rules, board: &Board, route: &[Step]) -> Option<Reason> {
    let first = pairs_before_add(route).next()?;
    let others = legal_pairs(rules, board).filter(|&pair| pair != first);
    let others: Vec<_> = others.map(Step::Pair).collect();
    if adds_in(route) > 0 || others.is_empty() || others.iter().any(|it| route.contains(it)) {
        return None;
    }
    let all_lose = Budget::unwatched(ONLY_WINNER, |budget| {
        others.iter().all(|&other| {
            replay(rules, board, &[other]).is_ok_and(|after| {
                matches!(decide_knowing(rules, &after, &[], budget), Decision::Lost)
            })
        })
    });
    all_lose.then_some(Reason::OnlyWinner)
}
