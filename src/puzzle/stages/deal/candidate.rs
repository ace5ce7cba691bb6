//! Random starting boards on which hardly any neighbours pair.

use std::ops::RangeInclusive;

use super::rolls::Rolls;
use crate::puzzle::{Board, COLUMNS, Digit, Line, stages::packed::PackedBoard};

const FEWEST_DIGITS: usize = 27;
const MOST_DIGITS: usize = 36;
const OPEN_PAIRS: RangeInclusive<usize> = 1..=6;

/// A digit that pairs with a neighbour is drawn again, but for one time in this many.
const PAIR_ODDS: usize = 16;

pub fn draw(rolls: &mut Rolls) -> Option<Board> {
    let length = FEWEST_DIGITS + rolls.below(MOST_DIGITS - FEWEST_DIGITS + 1);
    let mut cells = Vec::new();
    // A cell has four earlier neighbours at most, so one of the five families always fits.
    while cells.len() < length {
        let digit = Digit::new(1 + rolls.below(9) as u8)?;
        if !pairs_with_a_neighbour(&cells, digit) || rolls.below(PAIR_ODDS) == 0 {
            cells.push(Some(digit));
        }
    }
    Board::new(cells, COLUMNS).ok()
}

pub fn has_few_pairs(board: &PackedBoard) -> bool {
    let mut pairs = Vec::new();
    board.list_pairs(&mut pairs);
    OPEN_PAIRS.contains(&pairs.len())
}

/// Whether `digit`, written after `cells`, would touch one of its family.
fn pairs_with_a_neighbour(cells: &[Option<Digit>], digit: Digit) -> bool {
    let next = cells.len();
    (next.saturating_sub(COLUMNS + 1)..next).any(|earlier| {
        let leads_here = |line: &Line| line.next(earlier, COLUMNS) == Some(next);
        cells[earlier].is_some_and(|other| other.family() == digit.family())
            && Line::ALL.iter().any(leads_here)
    })
}
