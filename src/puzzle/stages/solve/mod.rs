//! Finds the route with the fewest Adds, and then the fewest moves.
//!
//! Every digit goes in a pair, so the fewest moves means the fewest digits copied by Adds. The search
//! is a beam that is run again and again, each time wider. It takes no two moves to commute, so a
//! run that had to drop no position has tried everything, and is a proof.

mod answer;
mod beam;
mod budget;
mod layer;
mod rank;

pub use self::answer::{Outcome, Progress, Proof};
use self::{
    beam::Beam,
    budget::{Budget, TOTAL},
    layer::Node,
};
use super::packed::PackedBoard;
use crate::puzzle::{Digit, Position, Route, Ruleset, adds_in};

/// The best route that the search finds, and never one worse than a `known` route that wins.
///
/// So a player who takes the first step, and asks again with the rest as known, always wins.
/// A position under other rules than those of Stages is not searched.
pub fn solve(position: &Position, known: &[Route], report: &mut dyn FnMut(Progress)) -> Outcome {
    Search::new(position, known, Budget::new(TOTAL, report)).run(Goal::BestRoute)
}

/// As [`solve`], but any route will do.
pub fn check(position: &Position, known: &[Route], report: &mut dyn FnMut(Progress)) -> Outcome {
    Search::new(position, known, Budget::new(TOTAL, report)).run(Goal::AnyRoute)
}

/// As [`solve`], but with less work, and any route with the fewest Adds will do. They are the par.
pub fn fewest_adds(position: &Position, known: &[Route]) -> Outcome {
    Search::new(position, known, Budget::new(TOTAL / 4, &mut |_| {})).run(Goal::FewestAdds)
}

/// As [`check`], with this much work.
pub(super) fn check_within(position: &Position, work: u64) -> Outcome {
    Search::new(position, &[], Budget::new(work, &mut |_| {})).run(Goal::AnyRoute)
}

/// The play that leaves the fewest digits, of those that one narrow beam finds with every Add used.
pub(super) fn closest(position: &Position) -> Route {
    const WIDTH: usize = 16;
    let Some((start, adds_left)) = searchable(position) else {
        return Route::default();
    };
    let mut unheard = |_| {};
    let (mut beam, mut budget) = (Beam::new(WIDTH), Budget::new(TOTAL / 16, &mut unheard));
    let mut starts = vec![Node::start(start)];
    for _ in 0..adds_left {
        let added = beam.play_and_add(starts.clone(), |_| true, &mut budget);
        if !added.is_empty() {
            starts = added;
        }
    }
    beam.closest(starts, &mut budget)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    AnyRoute,
    FewestAdds,
    BestRoute,
}

/// What makes one route better than another, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    adds: usize,
    copied: usize,
}

struct Search<'a> {
    position: &'a Position,
    budget: Budget<'a>,
    best: Option<(Cost, Route)>,
    /// What parity alone demands of any route.
    least_cost: Cost,
    /// It is proved that no route has fewer Adds.
    adds_needed: usize,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, known: &[Route], budget: Budget<'a>) -> Self {
        let least_cost = least_cost(position);
        let mut search = Self {
            position,
            budget,
            best: None,
            least_cost,
            adds_needed: least_cost.adds,
        };
        for route in known {
            search.offer(route.clone());
        }
        search
    }

    fn run(mut self, goal: Goal) -> Outcome {
        let Some((start, adds_left)) = searchable(self.position) else {
            return self.outcome(false);
        };
        let mut width = 1_usize;
        let mut is_exhausted = false;
        while !(is_exhausted || self.budget.is_spent() || self.has_reached(goal)) {
            is_exhausted = self.run_beam(&start, adds_left, width);
            width = width.saturating_mul(4);
        }
        self.outcome(is_exhausted)
    }

    fn has_reached(&self, goal: Goal) -> bool {
        let suffices = |(cost, _): &(Cost, _)| match goal {
            Goal::AnyRoute => true,
            Goal::FewestAdds => cost.adds == self.adds_needed,
            Goal::BestRoute => *cost == self.least_cost,
        };
        self.best.as_ref().is_some_and(suffices)
    }

    /// Looks for a better route, cheapest first, and tells whether no better one can remain.
    fn run_beam(&mut self, start: &PackedBoard, adds_left: usize, width: usize) -> bool {
        let mut beam = Beam::new(width);
        // The positions just after an Add, by digits copied. At first it is the start alone.
        let mut starts = vec![Node::start(start.clone())];
        for adds in 0..=adds_left {
            if adds > 0 {
                let bound = self.best.as_ref().map(|&(cost, _)| cost);
                let is_useful = |copied| bound.is_none_or(|bound| Cost { adds, copied } < bound);
                if !is_useful(0) {
                    break;
                }
                starts = beam.play_and_add(starts, is_useful, &mut self.budget);
            }
            if adds < self.adds_needed {
                continue;
            }
            for equally_cheap in starts.chunk_by(|a, b| a.copied == b.copied) {
                let none_is_cheaper = beam.is_exhaustive();
                if let Some(route) = beam.clear(equally_cheap.to_vec(), &mut self.budget) {
                    return self.offer(route) && none_is_cheaper;
                }
            }
            let has_route = (self.best.as_ref()).is_some_and(|(cost, _)| cost.adds == adds);
            if beam.is_exhaustive() && !has_route {
                self.adds_needed = adds + 1;
            }
        }
        beam.is_exhaustive()
    }

    /// Tells whether `route` wins. If it also beats the best so far, it is kept and reported.
    fn offer(&mut self, route: Route) -> bool {
        if !self.position.is_cleared_by(&route.0) {
            return false;
        }
        let adds = adds_in(&route.0);
        let copied = 2 * (route.0.len() - adds) - self.position.board().live_count();
        let cost = Cost { adds, copied };
        if self.best.as_ref().is_none_or(|&(best, _)| cost < best) {
            self.budget.report(Progress::Better(route.clone()));
            self.best = Some((cost, route));
        }
        true
    }

    fn outcome(self, is_exhausted: bool) -> Outcome {
        match self.best {
            Some((Cost { adds, .. }, route)) => {
                let fewest_adds = match adds {
                    0 => Some(Proof::NoAdd),
                    1 if self.least_cost.adds == 1 => Some(Proof::Parity),
                    _ => (adds == self.adds_needed).then_some(Proof::Exhaustion),
                };
                Outcome::Clearable { route, fewest_adds }
            }
            None if is_exhausted => Outcome::Unclearable,
            None => Outcome::Unknown,
        }
    }
}

/// The board and the Adds left, if the position is one of Stages.
fn searchable(position: &Position) -> Option<(PackedBoard, usize)> {
    let Ruleset {
        pairing, rows_go, ..
    } = position.rules();
    let board = PackedBoard::new(position.board())?;
    let adds_left = position.adds_left()?.into();
    (pairing == Ruleset::STAGES.pairing && rows_go).then_some((board, adds_left))
}

/// Pairs leave a family with an odd number of digits odd, so an Add must copy one of each.
fn least_cost(position: &Position) -> Cost {
    let mut is_odd = [false; Digit::FAMILIES];
    for digit in position.board().cells().iter().flatten() {
        is_odd[digit.family()] ^= true;
    }
    let copied = is_odd.iter().filter(|&&odd| odd).count();
    Cost {
        adds: copied.min(1),
        copied,
    }
}
