//! Which cells could still be cleared together, now or later, on a route without Add.
//!
//! A pair is struck out only when it is on no winning route, so a cell with no partner left proves
//! that the position is lost. Cells are numbered by their rank among the first position's digits.

use super::set::Set;
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::{Board, Rules};

pub struct Partners<const WORDS: usize> {
    partners: Vec<Set<WORDS>>,
    /// For each cell in turn, the cells after it on each of the rules' lines.
    rays: Vec<Set<WORDS>>,
    lines: usize,
    struck: Vec<[u16; 2]>,
    /// For each cell, those that every route has cleared by the time it has cleared that cell.
    gone_by: Vec<Set<WORDS>>,
    /// For each cell, the later cells whose line to it could open.
    reachable: Vec<Set<WORDS>>,
}

/// Some cell can never be cleared, so the position is lost.
pub struct Stranded;

impl<const WORDS: usize> Partners<WORDS> {
    pub fn new(rules: Rules, board: &Board) -> Self {
        let cells: Vec<_> = board.live().collect();
        let family = |index| board.digit(index).map(|digit| digit.family());
        let kin = |&index: &usize| {
            let is_kin =
                |&rank: &usize| cells[rank] != index && family(cells[rank]) == family(index);
            (0..cells.len()).filter(is_kin).collect()
        };
        let mut rays = Vec::new();
        for &index in &cells {
            for line in rules.lines() {
                let next = |&index: &usize| line.next(index, board.columns());
                let after = std::iter::successors(next(&index), next);
                let after = after.take_while(|&index| index < board.cells().len());
                rays.push(
                    after
                        .filter_map(|index| cells.binary_search(&index).ok())
                        .collect(),
                );
            }
        }
        Self {
            partners: cells.iter().map(kin).collect(),
            rays,
            lines: rules.lines().len(),
            struck: Vec::new(),
            gone_by: vec![Set::FULL; cells.len()],
            reachable: vec![Set::EMPTY; cells.len()],
        }
    }

    pub fn of(&self, cell: usize, live: Set<WORDS>) -> Set<WORDS> {
        self.partners[cell] & live
    }

    /// The pairs that are legal now and not struck out. One seen along two lines comes twice.
    pub fn playable(&self, live: Set<WORDS>) -> impl Iterator<Item = [usize; 2]> {
        live.iter().flat_map(move |a| {
            let rays = &self.rays[a * self.lines..][..self.lines];
            let seen = rays.iter().filter_map(move |&ray| (ray & live).first());
            seen.filter(move |&b| self.partners[a].meets(Set::of(b)))
                .map(move |b| [a, b])
        })
    }

    pub fn strike(&mut self, [a, b]: [usize; 2]) {
        self.partners[a] = self.partners[a] - Set::of(b);
        self.partners[b] = self.partners[b] - Set::of(a);
        self.struck.push([a as u16, b as u16]);
    }

    pub fn mark(&self) -> usize {
        self.struck.len()
    }

    /// Brings back every pair struck out since `mark`.
    pub fn restore(&mut self, mark: usize) {
        for pair in self.struck.drain(mark..) {
            let [a, b] = pair.map(usize::from);
            self.partners[a] = self.partners[a] | Set::of(b);
            self.partners[b] = self.partners[b] | Set::of(a);
        }
    }

    /// Strikes out pairs until nothing more follows, or the budget is spent.
    pub fn narrow(&mut self, live: Set<WORDS>, budget: &mut Budget) -> Result<(), Stranded> {
        budget.spend(8 * live.len() * (WORDS + 2));
        self.reserve_only_partners(live)?;
        loop {
            self.strike_blocked(live, budget);
            let mark = self.mark();
            self.reserve_only_partners(live)?;
            if self.mark() == mark || budget.is_spent() {
                return self.check_groups_are_even(live);
            }
        }
    }

    /// Supposes each pair of each cell in turn, and strikes out those that strand a cell.
    /// This finds far more than `narrow`, at the cost of one `narrow` a pair.
    pub fn probe(&mut self, live: Set<WORDS>, budget: &mut Budget) -> Result<(), Stranded> {
        let mut later = live;
        for a in live.iter() {
            later = later - Set::of(a);
            for b in self.of(a, later).iter() {
                if budget.is_spent() {
                    return Ok(());
                }
                if self.partners[a].meets(Set::of(b)) && self.strands([a, b], live, budget) {
                    self.strike([a, b]);
                    self.narrow(live, budget)?;
                }
            }
        }
        Ok(())
    }

    fn strands(&mut self, [a, b]: [usize; 2], live: Set<WORDS>, budget: &mut Budget) -> bool {
        let mark = self.mark();
        for other in (self.of(a, live) - Set::of(b)).iter() {
            self.strike([a, other]);
        }
        let strands = self.narrow(live, budget).is_err();
        self.restore(mark);
        strands
    }

    /// A cell's only partner can pair with no other.
    fn reserve_only_partners(&mut self, live: Set<WORDS>) -> Result<(), Stranded> {
        let mut pending = live;
        while let Some(cell) = pending.first() {
            pending = pending - Set::of(cell);
            let partners = self.of(cell, live);
            let partner = partners.first().ok_or(Stranded)?;
            if partners == Set::of(partner) {
                let rivals = self.of(partner, live) - Set::of(cell);
                rivals
                    .iter()
                    .for_each(|rival| self.strike([partner, rival]));
                pending = pending | rivals;
            }
        }
        Ok(())
    }

    /// Cells that can pair only among themselves must be even in number.
    fn check_groups_are_even(&self, live: Set<WORDS>) -> Result<(), Stranded> {
        let mut rest = live;
        while let Some(first) = rest.first() {
            let (mut group, mut pending) = (Set::EMPTY, Set::of(first));
            while let Some(cell) = pending.first() {
                group = group | Set::of(cell);
                pending = (pending | self.of(cell, live)) - group;
            }
            if group.len() % 2 == 1 {
                return Err(Stranded);
            }
            rest = rest - group;
        }
        Ok(())
    }

    /// Strikes out each pair whose line cannot open while both of its cells stand.
    ///
    /// `gone_by` starts full, which stands for "cannot be cleared", and shrinks as ways to clear a
    /// cell turn up. Once it is stable, it holds for every route, by induction along that route.
    pub fn strike_blocked(&mut self, live: Set<WORDS>, budget: &mut Budget) {
        live.iter().for_each(|cell| self.gone_by[cell] = Set::FULL);
        while self.sweep(live, budget) {
            if budget.is_spent() {
                return;
            }
        }
        let (mut later, mark) = (live, self.mark());
        for a in live.iter() {
            later = later - Set::of(a);
            for b in (self.of(a, later) - self.reachable[a]).iter() {
                self.strike([a, b]);
            }
        }
        budget.spend((self.mark() - mark) * 4 * (WORDS + 2));
    }

    /// Whether `gone_by` changed.
    fn sweep(&mut self, live: Set<WORDS>, budget: &mut Budget) -> bool {
        let (mut changed, mut work) = (false, 0);
        for a in live.iter() {
            let (partners, mut reachable) = (self.of(a, live), Set::EMPTY);
            for &ray in &self.rays[a * self.lines..][..self.lines] {
                // What must be gone for the line from `a` to be open as far as `b`.
                let mut needed = Set::EMPTY;
                let mut wanted = ray & partners;
                work += 1;
                for b in (ray & live).iter() {
                    if wanted.is_empty() || needed.meets(Set::of(a)) {
                        break;
                    }
                    work += 1;
                    if wanted.meets(Set::of(b)) {
                        reachable = reachable | Set::of(b);
                        let gone = needed | Set::of(a) | Set::of(b);
                        for cell in [a, b] {
                            changed |= !(self.gone_by[cell] - gone).is_empty();
                            self.gone_by[cell] = self.gone_by[cell] & gone;
                        }
                    }
                    needed = needed | self.gone_by[b];
                    wanted = wanted - needed;
                }
            }
            self.reachable[a] = reachable;
        }
        budget.spend(work * (WORDS + 2));
        changed
    }
}
