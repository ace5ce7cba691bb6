//! An exact search of a small board. It shares nothing with the solver, whose tuning therefore never
//! changes a study.

use std::iter::successors;

use super::{Choices, MAX_DIGITS};
use crate::puzzle::{Board, Digit, Line, Pair};

/// A set of digits: one bit for each, in reading order.
type Digits = u32;

/// How many lost positions are remembered. A prime, so that every digit counts towards the slot.
const LOST_SLOTS: usize = 1021;

/// Two digits of one family, which are a legal pair once the blockers have gone.
#[derive(Clone, Copy)]
struct PossiblePair {
    ranks: [u8; 2],
    ends: Digits,
    blockers: Digits,
}

pub(super) struct Search {
    cells: Vec<usize>,
    pairs: Vec<PossiblePair>,
    lost: Vec<Digits>,
    /// The latest win found, from its last pair back to its first.
    win: Vec<PossiblePair>,
}

impl Search {
    /// `None` if there are too many digits, or a family has an odd number of them.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let cells: Vec<_> = board.live().collect();
        let family = |cell| board.digit(cell).map_or(0, Digit::family);
        let odd_families = (cells.iter()).fold(0, |odd, &cell| odd ^ 1 << family(cell));
        if cells.len() > MAX_DIGITS || odd_families != 0 {
            return None;
        }
        let mut pairs: Vec<PossiblePair> = Vec::new();
        for (first, &start) in cells.iter().enumerate() {
            let mut paired: Digits = 0;
            // Reading order comes last: where two digits share another line, it has fewer blockers.
            for line in Line::ALL.into_iter().rev() {
                let next = |&cell: &usize| line.next(cell, board.columns());
                let mut path = successors(Some(start), next).peekable();
                let mut blockers = 0;
                for (second, &cell) in cells.iter().enumerate().skip(first + 1) {
                    while path.next_if(|&step| step < cell).is_some() {}
                    if path.peek() != Some(&cell) {
                        continue;
                    }
                    if family(cell) == family(start) && paired & 1 << second == 0 {
                        paired |= 1 << second;
                        pairs.push(PossiblePair {
                            ranks: [first as u8, second as u8],
                            ends: 1 << first | 1 << second,
                            blockers,
                        });
                    }
                    blockers |= 1 << second;
                }
            }
        }
        Some(Self {
            cells,
            pairs,
            lost: vec![0; LOST_SLOTS],
            win: Vec::new(),
        })
    }

    pub(super) fn route(mut self) -> Option<impl Iterator<Item = Pair>> {
        let is_won = self.wins(self.all_digits(), &self.pairs.clone());
        is_won.then(|| std::iter::from_fn(move || self.win.pop().map(|it| self.cells_of(it))))
    }

    pub(super) fn choices(mut self) -> Option<Choices> {
        let (all, pairs) = (self.all_digits(), self.pairs.clone());
        if !self.wins(all, &pairs) {
            return None;
        }
        let (mut winning, mut losing) = (Vec::new(), Vec::new());
        for &pair in pairs.iter().filter(|pair| pair.blockers == 0) {
            // Moves commute, so a legal pair of any win can be played first.
            let is_in_a_win = self.win.iter().any(|won| won.ends == pair.ends);
            if is_in_a_win || self.wins(all & !pair.ends, &pairs) {
                winning.push(self.cells_of(pair));
            } else {
                losing.push(self.cells_of(pair));
            }
        }
        Some(Choices { winning, losing })
    }

    fn all_digits(&self) -> Digits {
        (1 << self.cells.len()) - 1
    }

    fn cells_of(&self, pair: PossiblePair) -> Pair {
        let [first, second] = pair.ranks.map(|rank| self.cells[usize::from(rank)]);
        Pair::new(first, second)
    }

    /// Whether `live` can be cleared. `pairs` holds at least all that any win of it uses.
    fn wins(&mut self, live: Digits, pairs: &[PossiblePair]) -> bool {
        if live == 0 {
            self.win.clear();
            return true;
        }
        let slot = live as usize % LOST_SLOTS;
        if self.lost[slot] == live {
            return false;
        }
        let mut pairs = pairs.to_vec();
        pairs.retain(|pair| pair.ends & live == pair.ends);
        let mut has_failed = false;
        while could_go(live, 0, live, &pairs)
            && let Some(index) = most_pressing(live, &pairs)
        {
            // If this pair loses now, no win plays it later either.
            let pair = pairs.swap_remove(index);
            if self.wins(live & !pair.ends, &pairs) {
                self.win.push(pair);
                return true;
            }
            // Striking costs more than most wins do, so it waits for a sign of trouble.
            if !has_failed {
                strike_hopeless(live, &mut pairs);
            }
            has_failed = true;
        }
        self.lost[slot] = live;
        false
    }
}

/// Whether `wanted` could all be cleared while `staying` stay, if one partner could serve many.
fn could_go(wanted: Digits, staying: Digits, live: Digits, pairs: &[PossiblePair]) -> bool {
    let mut left = live;
    while left & wanted != 0 {
        let before = left;
        for pair in pairs {
            if pair.blockers & left == 0 && pair.ends & staying == 0 {
                left &= !pair.ends;
            }
        }
        if left == before {
            return false;
        }
    }
    true
}

/// Drops each pair whose blockers cannot go before it does.
fn strike_hopeless(live: Digits, pairs: &mut Vec<PossiblePair>) {
    for index in (0..pairs.len()).rev() {
        let PossiblePair { ends, blockers, .. } = pairs[index];
        if !could_go(blockers, ends, live, pairs) {
            pairs.swap_remove(index);
        }
    }
}

/// The index of a legal pair of the digit that has the fewest pairs.
fn most_pressing(live: Digits, pairs: &[PossiblePair]) -> Option<usize> {
    let mut counts = [0_u8; MAX_DIGITS];
    for pair in pairs {
        counts[usize::from(pair.ranks[0])] += 1;
        counts[usize::from(pair.ranks[1])] += 1;
    }
    let fewest = |&index: &usize| {
        let [first, second] = pairs[index].ranks;
        counts[usize::from(first)].min(counts[usize::from(second)])
    };
    let legal = (0..pairs.len()).filter(|&index| pairs[index].blockers & live == 0);
    legal.min_by_key(fewest)
}
