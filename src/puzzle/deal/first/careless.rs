//! Careless play: every move is drawn evenly from the legal pairs, and there is no Add.
//!
//! Nearly all of a deal's time is spent here, so the loops are plain enough for a size-optimised build.

use crate::puzzle::{
    deal::sight::{EDGE, LINES, SLOTS, Sight},
    random::Random,
};

/// The family of a cleared cell and of [`EDGE`].
const GONE: u8 = u8::MAX;

/// A game lists at most one pair a cell and line at the start, and one more as that cell goes.
const MAX_LISTED: usize = 2 * LINES * EDGE;

pub struct CarelessPlayer {
    start: Position,
    cells: usize,
}

#[derive(Clone)]
struct Position {
    sight: Sight,
    families: [u8; SLOTS],
    /// Every legal pair once. Those that have lost a cell are dropped when they are drawn.
    pairs: [[u8; 2]; MAX_LISTED],
    listed: usize,
}

impl CarelessPlayer {
    pub fn new(families: &[u8]) -> Self {
        let cells = families.len();
        let mut start = Position {
            sight: Sight::full(cells),
            families: [GONE; SLOTS],
            pairs: [[0; 2]; MAX_LISTED],
            listed: 0,
        };
        start.families[..cells].copy_from_slice(families);
        for cell in 0..cells {
            for line in 0..LINES {
                start.list_if_legal(cell, start.sight.after(cell, line), line);
            }
        }
        Self { start, cells }
    }

    pub fn wins(&self, random: &mut Random) -> bool {
        let mut position = self.start.clone();
        let mut live = self.cells;
        while position.listed > 0 {
            let drawn = random.below(position.listed);
            let [first, second] = position.pairs[drawn];
            let (first, second) = (first as usize, second as usize);
            position.listed -= 1;
            position.pairs[drawn] = position.pairs[position.listed];
            if position.families[first] == GONE || position.families[second] == GONE {
                continue;
            }
            position.families[first] = GONE;
            position.families[second] = GONE;
            position.look_past(first);
            position.look_past(second);
            live -= 2;
        }
        live == 0
    }
}

impl Position {
    #[inline(always)]
    fn look_past(&mut self, cell: usize) {
        // Reading order comes last, since it yields to the other lines.
        self.look_along(cell, 3);
        self.look_along(cell, 2);
        self.look_along(cell, 1);
        self.look_along(cell, 0);
    }

    #[inline(always)]
    fn look_along(&mut self, cell: usize, line: usize) {
        let (first, second) = self.sight.unlink(cell, line);
        self.list_if_legal(first, second, line);
    }

    /// Always writes, and counts only a legal pair: a branch here would be mispredicted.
    #[inline(always)]
    fn list_if_legal(&mut self, first: usize, second: usize, line: usize) {
        let family = self.families[first];
        let legal = (family == self.families[second])
            & (family != GONE)
            & !self.sight.is_second_view(first, second, line);
        self.pairs[self.listed] = [first as u8, second as u8];
        self.listed += legal as usize;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Board, COLUMNS, Dealer, Difficulty, Size, grade::Playout};

    #[test]
    fn wins_as_often_as_careless_play_by_the_rules() {
        const GAMES: usize = 10_000;
        let random = &mut Dealer::First.random_for("careless", Size::Rows4, Difficulty::Easy);
        for digits in [
            "489499211898597354453712448343588646",
            "637473691675577193119188211255773344",
        ] {
            let board = Board::from_digits(digits, COLUMNS).unwrap();
            let cells = board.cells().iter().flatten();
            let families: Vec<_> = cells.map(|digit| digit.family() as u8).collect();
            let (player, judge) = (
                CarelessPlayer::new(&families),
                Playout::new(&board).unwrap(),
            );
            let wins = (0..GAMES).filter(|_| player.wins(random)).count();
            let expected = (0..GAMES)
                .filter(|_| judge.wins(|legal| random.below(legal)))
                .count();
            assert!(
                wins.abs_diff(expected) < GAMES / 50,
                "{digits}: {wins}, {expected}"
            );
        }
    }
}
