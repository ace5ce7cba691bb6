//! The exhaustive search without Add: the only source of a "no".

use std::collections::HashSet;

use super::budget::Budget;
use super::partners::Partners;
use super::set::Set;
use crate::puzzle::{Board, MAX_CELLS, Pair, Rules, Step};

/// The most bytes of lost positions kept. The table that holds them is under three times as large.
const LOST_BYTES: usize = 4 << 20;

pub enum Verdict {
    Clearable(Vec<Step>),
    Lost,
    Unknown,
}

/// Each call starts again from the top, but keeps what the earlier ones learned.
pub type Prover = Box<dyn FnMut(&mut Budget) -> Verdict>;

pub fn prover(rules: Rules, board: &Board, budget: &mut Budget) -> Prover {
    budget.spend(20 * board.live_count() * board.cells().len());
    match board.live_count() {
        0..=64 => Search::<1>::boxed(rules, board),
        65..=128 => Search::<2>::boxed(rules, board),
        129..=256 => Search::<4>::boxed(rules, board),
        _ => Search::<{ MAX_CELLS.div_ceil(64) }>::boxed(rules, board),
    }
}

struct Search<const WORDS: usize> {
    /// Each cell's index on the board.
    cells: Vec<usize>,
    partners: Partners<WORDS>,
    lost: HashSet<Set<WORDS>>,
    /// Rises with each losing pair that a cell was in. Playing troubled cells early meets the
    /// board's real difficulty near the top of the search, and not once in every branch.
    trouble: Vec<u32>,
}

impl<const WORDS: usize> Search<WORDS> {
    fn boxed(rules: Rules, board: &Board) -> Prover {
        let mut search = Self {
            cells: board.live().collect(),
            partners: Partners::new(rules, board),
            lost: HashSet::new(),
            trouble: vec![2; board.live_count()],
        };
        let live = (0..search.cells.len()).collect();
        // What is struck out at the top is true of the position itself, so it is never restored.
        Box::new(move |budget| {
            let mut verdict = search.explore(live, budget);
            if let Verdict::Clearable(route) = &mut verdict {
                route.reverse();
            }
            verdict
        })
    }

    /// A route comes back last step first.
    fn explore(&mut self, live: Set<WORDS>, budget: &mut Budget) -> Verdict {
        if live.is_empty() {
            return Verdict::Clearable(Vec::new());
        }
        if self.lost.contains(&live) {
            return Verdict::Lost;
        }
        let mut probed_at = budget.spent();
        while let Some(pair) = self.choose(live, budget) {
            if budget.is_spent() {
                return Verdict::Unknown;
            }
            let [a, b] = pair;
            let mark = self.partners.mark();
            let verdict = self.explore(live - Set::of(a) - Set::of(b), budget);
            self.partners.restore(mark);
            match verdict {
                Verdict::Clearable(mut route) => {
                    route.push(Step::Pair(Pair::new(self.cells[a], self.cells[b])));
                    return Verdict::Clearable(route);
                }
                Verdict::Unknown => return Verdict::Unknown,
                // Moves commute, so a pair that loses now would lose later as well.
                Verdict::Lost => {
                    self.partners.strike(pair);
                    self.trouble[a] += 1;
                    self.trouble[b] += 1;
                }
            }
            // Probing pays once the search below here has cost about as much as a probe does.
            if budget.spent() - probed_at > 8 * (live.len() as u64).pow(3) {
                if self.partners.probe(live, budget).is_err() {
                    break;
                }
                probed_at = budget.spent();
            }
        }
        if self.lost.len() < LOST_BYTES / size_of::<Set<WORDS>>() {
            self.lost.insert(live);
        }
        Verdict::Lost
    }

    /// The pair to try next, or `None` if the position is lost.
    fn choose(&mut self, live: Set<WORDS>, budget: &mut Budget) -> Option<[usize; 2]> {
        self.partners.narrow(live, budget).ok()?;
        let choices = |cell: usize| self.partners.of(cell, live).len() as u64 - 1;
        let ease = |cell: usize| (choices(cell) << 20) / u64::from(self.trouble[cell]);
        let playable = self.partners.playable(live);
        playable.min_by_key(|&[a, b]| ease(a) * ease(b))
    }
}
