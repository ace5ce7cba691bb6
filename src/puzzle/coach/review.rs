//! Finds the move that lost a game.

use serde::{Deserialize, Serialize};

use super::refute::{Refutation, refute_knowing};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::proof::Decision;
use crate::puzzle::solve::search::{TOTAL, decide_knowing};
use crate::puzzle::solve::{pairs_before_add, remainder};
use crate::puzzle::{Board, Pair, Route, Rules, Step, replay};

/// The work that a position gets at first. One that needs more waits, since it may prove not to matter.
const FIRST_TRY: u64 = TOTAL / 256;

/// What became of a game, up to its first Add.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Review {
    Mistake(Mistake),
    /// The start cannot be cleared with no Add.
    LostFromStart,
    /// The board is cleared, or still can be.
    NoMistake,
    /// The budget ran out, or the steps are not legal.
    Undecided,
}

/// The one move before which the board could be cleared with no Add, and after which it could not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Its place among the steps, which is also the number played before it.
    pub index: usize,
    pub pair: Pair,
    pub refutation: Refutation,
    /// A verified win from the position before it.
    pub route: Route,
}

/// Reviews the steps before the first Add. `known` are routes from `start` that may win.
pub fn review(rules: Rules, start: &Board, steps: &[Step], known: &[Route]) -> Review {
    let pairs: Vec<_> = pairs_before_add(steps).collect();
    let mut bisection = Bisection {
        rules,
        start,
        steps: &steps[..pairs.len()],
        last_win: None,
        first_lost: pairs.len() + 1,
    };
    if replay(rules, start, bisection.steps).is_err() {
        return Review::Undecided;
    }
    for route in known {
        bisection.learn(0, &route.0);
    }
    Budget::unwatched(2 * TOTAL, |budget| bisection.run(budget));
    if !bisection.open().is_empty() {
        return Review::Undecided;
    }
    let Some(Win {
        played,
        board,
        route,
    }) = bisection.last_win
    else {
        return Review::LostFromStart;
    };
    match pairs.get(played) {
        None => Review::NoMistake,
        Some(&pair) => Review::Mistake(Mistake {
            index: played,
            pair,
            refutation: refute_knowing(rules, &board, pair, &route),
            route: Route(route),
        }),
    }
}

/// The board after some of the steps, and a route that clears it.
struct Win {
    played: usize,
    board: Board,
    route: Vec<Step>,
}

/// A lost position never becomes clearable, so the clearable ones all come first.
/// Positions are numbered by the steps played.
struct Bisection<'a> {
    rules: Rules,
    start: &'a Board,
    steps: &'a [Step],
    last_win: Option<Win>,
    first_lost: usize,
}

impl Bisection<'_> {
    /// The positions that could still be either.
    fn open(&self) -> std::ops::Range<usize> {
        self.last_win.as_ref().map_or(0, |win| win.played + 1)..self.first_lost
    }

    fn run(&mut self, budget: &mut Budget) {
        let mut allowance = FIRST_TRY;
        while !self.open().is_empty() && !budget.is_spent() {
            let open = self.open();
            // Later positions have fewer digits, so a hard middle is approached from the end.
            let mut tries = [open.start.midpoint(open.end - 1), open.end - 1].to_vec();
            tries.dedup();
            let mut decides = |played| budget.within(allowance, |it| self.decide(played, it));
            if !tries.into_iter().any(&mut decides) {
                allowance *= 4;
            }
        }
    }

    /// Whether it narrowed the open positions.
    fn decide(&mut self, played: usize, budget: &mut Budget) -> bool {
        let Ok(board) = replay(self.rules, self.start, &self.steps[..played]) else {
            return false;
        };
        match decide_knowing(self.rules, &board, &[], budget) {
            Decision::Clearable(route) => self.learn(played, &route),
            Decision::Lost => self.first_lost = played,
            Decision::Unknown => {}
        }
        !self.open().contains(&played)
    }

    /// Takes in a route from one position. It serves for as long as the player kept to its pairs.
    fn learn(&mut self, from: usize, route: &[Step]) {
        let later = &self.steps[from..];
        let kept = later.iter().take_while(|it| route.contains(it)).count();
        let played = from + kept;
        let Ok(board) = replay(self.rules, self.start, &self.steps[..played]) else {
            return;
        };
        if played >= self.open().start
            && let Some(route) = remainder(self.rules, &board, &later[..kept], route)
            && !route.contains(&Step::Add)
        {
            self.last_win = Some(Win {
                played,
                board,
                route,
            });
        }
    }
}
