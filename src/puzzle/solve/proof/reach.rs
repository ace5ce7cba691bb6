use super::partners::Partners;
use super::{SMALL_WORDS, is_small};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::{Board, Rules};

/// Many times what the largest small board takes.
const BUDGET: u64 = 10_000_000;

/// The partners that each digit might yet reach without Add.
///
/// It errs on the hopeful side: a partner that it leaves out is out of reach however the game goes on.
pub struct Reach(Vec<(usize, Vec<usize>)>);

impl Reach {
    /// Knows no digit of a board that is too long, or under rules that the proofs do not suit.
    pub fn on(rules: Rules, board: &Board) -> Self {
        if !is_small(rules, board) {
            return Self(Vec::new());
        }
        let cells: Vec<_> = board.live().collect();
        let live = (0..cells.len()).collect();
        let mut partners = Partners::<SMALL_WORDS>::new(rules, board);
        Budget::unwatched(BUDGET, |budget| partners.strike_blocked(live, budget));
        let partners_of = |rank| partners.of(rank, live).iter().map(|rank| cells[rank]);
        let entry = |(rank, &cell)| (cell, partners_of(rank).collect());
        Self(cells.iter().enumerate().map(entry).collect())
    }

    /// The digits that can never be cleared.
    pub fn without_partner(&self) -> impl Iterator<Item = usize> {
        let none = self.0.iter().filter(|(_, partners)| partners.is_empty());
        none.map(|&(cell, _)| cell)
    }

    /// Each digit that can reach a single partner at most, and that partner.
    pub fn with_one_partner(&self) -> impl Iterator<Item = (usize, usize)> {
        let one = self.0.iter().filter(|(_, partners)| partners.len() == 1);
        one.map(|(cell, partners)| (*cell, partners[0]))
    }
}
