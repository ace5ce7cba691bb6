//! The exhaustive search without Add.

use std::collections::HashSet;

use super::partners::Partners;
use super::set::Set;
use super::{SMALL_WORDS, is_small};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::question::families_are_even;
use crate::puzzle::{Board, MAX_CELLS, Pair, Rules, Step};

/// The most bytes of lost positions kept. The table that holds them is under three times as large.
const LOST_BYTES: usize = 4 << 20;

pub enum Decision {
    Clearable(Vec<Step>),
    Lost,
    Unknown,
}

/// Each call starts again from the top, but keeps what the earlier ones learned.
pub type Prover = Box<dyn FnMut(&mut Budget) -> Decision>;

pub fn prover(rules: Rules, board: &Board, budget: &mut Budget) -> Prover {
    budget.spend(20 * board.live_count() * board.cells().len());
    match board.live_count() {
        0..=64 => Search::<1>::boxed(rules, board),
        65..=128 => Search::<2>::boxed(rules, board),
        129..=256 => Search::<4>::boxed(rules, board),
        _ => Search::<{ MAX_CELLS.div_ceil(64) }>::boxed(rules, board),
    }
}

/// Whether a small board can be cleared with no Add, and with none of the `forbidden` pairs.
/// It links a single size of the prover and no beam, so the page can afford it.
pub fn decide_small(
    rules: Rules,
    board: &Board,
    forbidden: &[Pair],
    budget: &mut Budget,
) -> Decision {
    if !families_are_even(board) {
        return Decision::Lost;
    }
    if board.is_cleared() {
        return Decision::Clearable(Vec::new());
    }
    if !is_small(rules, board) {
        return Decision::Unknown;
    }
    let mut search = Search::<SMALL_WORDS>::new(rules, board);
    for pair in forbidden {
        if let [Ok(a), Ok(b)] = pair.cells().map(|cell| search.cells.binary_search(&cell)) {
            search.partners.strike([a, b]);
        }
    }
    let mut run = first_run(board);
    while !budget.is_spent() {
        match budget.within(run, |budget| search.run(budget)) {
            Decision::Unknown => run += run / 4,
            decision => return decision,
        }
    }
    Decision::Unknown
}

/// A run too short to finish striking out pairs at the top would learn nothing.
pub fn first_run(board: &Board) -> u64 {
    let digits = board.live_count() as u64;
    digits * digits * (12 + digits / 16)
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
    fn new(rules: Rules, board: &Board) -> Self {
        Self {
            cells: board.live().collect(),
            partners: Partners::new(rules, board),
            lost: HashSet::new(),
            trouble: vec![2; board.live_count()],
        }
    }

    fn boxed(rules: Rules, board: &Board) -> Prover {
        let mut search = Self::new(rules, board);
        Box::new(move |budget| search.run(budget))
    }

    /// What is struck out at the top is true of the position itself, so it is never restored.
    fn run(&mut self, budget: &mut Budget) -> Decision {
        let mut decision = self.explore((0..self.cells.len()).collect(), budget);
        if let Decision::Clearable(route) = &mut decision {
            route.reverse();
        }
        decision
    }

    /// A route comes back last step first.
    fn explore(&mut self, live: Set<WORDS>, budget: &mut Budget) -> Decision {
        if live.is_empty() {
            return Decision::Clearable(Vec::new());
        }
        if self.lost.contains(&live) {
            return Decision::Lost;
        }
        let mut probed_at = budget.spent();
        while let Some(pair) = self.choose(live, budget) {
            if budget.is_spent() {
                return Decision::Unknown;
            }
            let [a, b] = pair;
            let mark = self.partners.mark();
            let decision = self.explore(live - Set::of(a) - Set::of(b), budget);
            self.partners.restore(mark);
            match decision {
                Decision::Clearable(mut route) => {
                    route.push(Step::Pair(Pair::new(self.cells[a], self.cells[b])));
                    return Decision::Clearable(route);
                }
                Decision::Unknown => return Decision::Unknown,
                // Moves commute, so a pair that loses now would lose later as well.
                Decision::Lost => {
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
        Decision::Lost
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
