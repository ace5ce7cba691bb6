//! The casual and the strong player, who play with no Add.
//!
//! Most of a deal's time is spent here, so the loops are plain enough for a size-optimised build.

use super::visibility::Visibility;
use crate::puzzle::{
    deal::sight::{EDGE, LINES, SLOTS, Sight},
    random::Random,
};

/// The family of a cleared cell and of [`EDGE`].
const GONE: u8 = u8::MAX;

/// A table with an entry for every byte needs no bounds check, in loops that are little else.
const BYTES: usize = 1 << u8::BITS;

/// At most one pair a cell and line is legal, and a move lists one more for each of its own.
const MAX_LISTED: usize = LINES * (EDGE + 2);

#[derive(Clone, Copy)]
pub enum Player {
    /// Picks a pair at random, by how easily it is seen.
    Casual,
    /// Picks the pair that leaves the most legal pairs, and breaks ties at random.
    Strong,
}

/// Aligned, so that it is copied as one word.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Listed {
    first: u8,
    second: u8,
    weight: u16,
}

#[derive(Clone)]
pub struct Game<'a> {
    visibility: &'a Visibility,
    sight: Sight,
    families: [u8; BYTES],
    live: usize,
    /// The first `listed` are the legal pairs.
    pairs: [Listed; MAX_LISTED],
    listed: usize,
    total_weight: usize,
}

impl<'a> Game<'a> {
    pub fn new(visibility: &'a Visibility, families: &[u8]) -> Self {
        let mut game = Self {
            visibility,
            sight: visibility.full.clone(),
            families: [GONE; BYTES],
            live: families.len(),
            pairs: [Listed::default(); MAX_LISTED],
            listed: 0,
            total_weight: 0,
        };
        game.families[..families.len()].copy_from_slice(families);
        for cell in 0..families.len() {
            for line in 0..LINES {
                game.list_if_legal(cell, game.sight.after(cell, line), line);
            }
        }
        game.drop_cleared_pairs();
        game
    }

    pub fn is_won_by(&self, player: Player, random: &mut Random) -> bool {
        let mut game = self.clone();
        let mut best = [0; MAX_LISTED];
        while game.listed > 0 {
            let chosen = match player {
                Player::Casual => game.casual_choice(random),
                Player::Strong => game.strong_choice(&mut best, random),
            };
            let (first, second) = game.cells(chosen);
            game.clear(first);
            game.clear(second);
            game.drop_cleared_pairs();
        }
        game.live == 0
    }

    fn casual_choice(&self, random: &mut Random) -> usize {
        let drawn = random.below(self.total_weight);
        let (mut index, mut passed) = (0, self.pairs[0].weight as usize);
        while passed <= drawn {
            index += 1;
            passed += self.pairs[index].weight as usize;
        }
        index
    }

    /// `best` is room for the indices of the pairs that tie.
    fn strong_choice(&self, best: &mut [u16; MAX_LISTED], random: &mut Random) -> usize {
        let mut partners = [0_u8; SLOTS];
        for index in 0..self.listed {
            let (first, second) = self.cells(index);
            partners[first] += 1;
            partners[second] += 1;
        }
        let (mut ties, mut most) = (0, i32::MIN);
        for index in 0..self.listed {
            let (first, second) = self.cells(index);
            let gain = self.opened_along(first, second, 0)
                + self.opened_along(first, second, 1)
                + self.opened_along(first, second, 2)
                + self.opened_along(first, second, 3)
                - (partners[first] + partners[second]) as i32;
            if gain > most {
                (ties, most) = (0, gain);
            }
            best[ties] = index as u16;
            ties += (gain == most) as usize;
        }
        best[random.below(ties)] as usize
    }

    /// How many pairs on this line the clearing of two cells makes legal.
    #[inline(always)]
    fn opened_along(&self, first: usize, second: usize, line: usize) -> i32 {
        let sight = &self.sight;
        let (start, end) = (sight.before(first, line), sight.after(second, line));
        let after_first = sight.after(first, line);
        if after_first == second {
            self.is_legal(start, end, line) as i32
        } else {
            self.is_legal(start, after_first, line) as i32
                + self.is_legal(sight.before(second, line), end, line) as i32
        }
    }

    #[inline(always)]
    fn cells(&self, index: usize) -> (usize, usize) {
        let Listed { first, second, .. } = self.pairs[index];
        (first as usize, second as usize)
    }

    /// For two cells that see each other along the line.
    #[inline(always)]
    fn is_legal(&self, first: usize, second: usize, line: usize) -> bool {
        self.families[first] == self.families[second]
            && self.visibility.weight(first, second, line) > 0
    }

    fn clear(&mut self, cell: usize) {
        self.families[cell] = GONE;
        self.live -= 1;
        self.look_past(cell, 0);
        self.look_past(cell, 1);
        self.look_past(cell, 2);
        self.look_past(cell, 3);
    }

    #[inline(always)]
    fn look_past(&mut self, cell: usize, line: usize) {
        let (first, second) = self.sight.unlink(cell, line);
        self.list_if_legal(first, second, line);
    }

    /// Always writes, and counts only a legal pair: a branch here would be mispredicted.
    #[inline(always)]
    fn list_if_legal(&mut self, first: usize, second: usize, line: usize) {
        let weight = self.visibility.weight(first, second, line);
        self.pairs[self.listed] = Listed {
            first: first as u8,
            second: second as u8,
            weight: weight as u16,
        };
        self.listed += self.is_legal(first, second, line) as usize;
    }

    fn drop_cleared_pairs(&mut self) {
        let (mut index, mut kept, mut total_weight) = (0, 0, 0);
        while index < self.listed {
            let pair @ Listed {
                first,
                second,
                weight,
            } = self.pairs[index];
            let is_live = self.families[first as usize] | self.families[second as usize] != GONE;
            self.pairs[kept] = pair;
            kept += is_live as usize;
            total_weight += is_live as usize * weight as usize;
            index += 1;
        }
        (self.listed, self.total_weight) = (kept, total_weight);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Board, COLUMNS, Dealer, Difficulty, Size, grade};

    #[test]
    fn each_player_wins_as_often_as_its_model_does_by_the_rules() {
        const GAMES: usize = 5000;
        let random = &mut Dealer::Second.random_for("players", Size::Rows4, Difficulty::Easy);
        for digits in [
            "821996695335116444374284462286685582",
            "637473691675577193119188211255773344",
            "498885862735252421448161578875379594697473183474439919",
        ] {
            let board = Board::from_digits(digits, COLUMNS).unwrap();
            let family = |cell| board.digit(cell).unwrap().family() as u8;
            let families: Vec<_> = board.live().map(family).collect();
            let visibility = Visibility::new(families.len());
            let game = Game::new(&visibility, &families);
            let judge = grade::Playout::new(&board).unwrap();
            for (player, model) in [
                (Player::Casual, grade::Player::Casual),
                (Player::Strong, grade::Player::Strong),
            ] {
                let wins = (0..GAMES)
                    .filter(|_| game.is_won_by(player, random))
                    .count();
                let expected = (0..GAMES)
                    .filter(|_| judge.is_won_by(model, |bound| random.below(bound)))
                    .count();
                assert!(
                    wins.abs_diff(expected) < GAMES / 40,
                    "{digits}, {model:?}: {wins}, {expected}"
                );
            }
        }
    }
}
