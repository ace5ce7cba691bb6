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
struct Couple {
    ranks: [u8; 2],
    ends: Digits,
    blockers: Digits,
}

pub(super) struct Search {
    cells: Vec<usize>,
    couples: Vec<Couple>,
    lost: Vec<Digits>,
    /// The latest win found, from its last pair back to its first.
    win: Vec<Couple>,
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
        let mut couples: Vec<Couple> = Vec::new();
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
                        couples.push(Couple {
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
            couples,
            lost: vec![0; LOST_SLOTS],
            win: Vec::new(),
        })
    }

    pub(super) fn route(mut self) -> Option<impl Iterator<Item = Pair>> {
        let is_won = self.wins(self.all_digits(), &self.couples.clone());
        is_won.then(|| std::iter::from_fn(move || self.win.pop().map(|it| self.pair(it))))
    }

    pub(super) fn choices(mut self) -> Option<Choices> {
        let (all, couples) = (self.all_digits(), self.couples.clone());
        if !self.wins(all, &couples) {
            return None;
        }
        let (mut winning, mut losing) = (Vec::new(), Vec::new());
        for &couple in couples.iter().filter(|couple| couple.blockers == 0) {
            // Moves commute, so a legal pair of any win can be played first.
            let is_in_a_win = self.win.iter().any(|won| won.ends == couple.ends);
            if is_in_a_win || self.wins(all & !couple.ends, &couples) {
                winning.push(self.pair(couple));
            } else {
                losing.push(self.pair(couple));
            }
        }
        Some(Choices { winning, losing })
    }

    fn all_digits(&self) -> Digits {
        (1 << self.cells.len()) - 1
    }

    fn pair(&self, couple: Couple) -> Pair {
        let [first, second] = couple.ranks.map(|rank| self.cells[usize::from(rank)]);
        Pair::new(first, second)
    }

    /// Whether `live` can be cleared. `couples` holds at least all that any win of it uses.
    fn wins(&mut self, live: Digits, couples: &[Couple]) -> bool {
        if live == 0 {
            self.win.clear();
            return true;
        }
        let slot = live as usize % LOST_SLOTS;
        if self.lost[slot] == live {
            return false;
        }
        let mut couples = couples.to_vec();
        couples.retain(|couple| couple.ends & live == couple.ends);
        let mut has_failed = false;
        while could_go(live, 0, live, &couples)
            && let Some(index) = most_pressing(live, &couples)
        {
            // If this pair loses now, no win plays it later either.
            let couple = couples.swap_remove(index);
            if self.wins(live & !couple.ends, &couples) {
                self.win.push(couple);
                return true;
            }
            // Striking costs more than most wins do, so it waits for a sign of trouble.
            if !has_failed {
                strike_hopeless(live, &mut couples);
            }
            has_failed = true;
        }
        self.lost[slot] = live;
        false
    }
}

/// Whether `wanted` could all be cleared while `staying` stay, if one partner could serve many.
fn could_go(wanted: Digits, staying: Digits, live: Digits, couples: &[Couple]) -> bool {
    let mut left = live;
    while left & wanted != 0 {
        let before = left;
        for couple in couples {
            if couple.blockers & left == 0 && couple.ends & staying == 0 {
                left &= !couple.ends;
            }
        }
        if left == before {
            return false;
        }
    }
    true
}

/// Drops each couple whose blockers cannot go before it does.
fn strike_hopeless(live: Digits, couples: &mut Vec<Couple>) {
    for index in (0..couples.len()).rev() {
        let Couple { ends, blockers, .. } = couples[index];
        if !could_go(blockers, ends, live, couples) {
            couples.swap_remove(index);
        }
    }
}

/// The index of a legal pair of the digit that has the fewest couples.
fn most_pressing(live: Digits, couples: &[Couple]) -> Option<usize> {
    let mut counts = [0_u8; MAX_DIGITS];
    for couple in couples {
        counts[usize::from(couple.ranks[0])] += 1;
        counts[usize::from(couple.ranks[1])] += 1;
    }
    let fewest = |&index: &usize| {
        let [first, second] = couples[index].ranks;
        counts[usize::from(first)].min(counts[usize::from(second)])
    };
    let legal = (0..couples.len()).filter(|&index| couples[index].blockers & live == 0);
    legal.min_by_key(fewest)
}
