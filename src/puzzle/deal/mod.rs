//! Deals a board that can be cleared, at a measured difficulty.
//!
//! A candidate is a route of nested blocks with a family for each pair. A dealer has model players
//! try its candidates, and chooses one that they win as often as the level asks. Work is counted,
//! never timed. `docs/solvability.md` has more.
//!
//! Links depend on every constant and on the order of every random draw in this module: `tests/golden.rs`
//! holds them still.

mod blocks;
mod families;
mod first;
mod second;
mod sight;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{
    Board, COLUMNS, Difficulty, Digit, Pair, Route, Rules, Seed, Size, Step, clears, random::Random,
};

/// Stands in for a seed whose candidates are all unfit, so that no seed can fail.
const SPARE_SEED: &str = "spare";

/// A starting board, and a route that clears it with no Add.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    pub route: Route,
}

/// Which dealer a puzzle's link names. Each deals the same boards for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealer {
    /// Measures a board by careless play.
    First,
    /// Measures a board by casual and by strong play, and makes it look like random digits.
    Second,
}

struct Candidate {
    route: Vec<Pair>,
    /// One for each cell.
    families: Vec<u8>,
}

impl Dealer {
    /// The same values give the same deal on every platform and in every release.
    pub fn deal(self, seed: &Seed, size: Size, difficulty: Difficulty) -> Deal {
        self.try_deal(seed.as_str(), size, difficulty)
            .or_else(|| self.try_deal(SPARE_SEED, size, difficulty))
            .expect("the spare seed deals every variant")
    }

    fn try_deal(self, seed: &str, size: Size, difficulty: Difficulty) -> Option<Deal> {
        let mut random = self.random_for(seed, size, difficulty);
        let Candidate { route, families } = match self {
            Self::First => first::choose(size, difficulty, &mut random),
            Self::Second => second::choose(size, difficulty, &mut random),
        }?;
        let digit = |family: u8| Digit::new([1 + family, 9 - family][random.below(2)]);
        let board = Board::new(families.into_iter().map(digit).collect(), COLUMNS).ok()?;
        let route = Route(route.into_iter().map(Step::Pair).collect());
        clears(Rules::MATCH, &board, &route.0).then_some(Deal { board, route })
    }

    /// ChaCha is too slow for all the numbers of a deal, so it only turns the puzzle's identity into
    /// the generator's first state.
    fn random_for(self, seed: &str, size: Size, difficulty: Difficulty) -> Random {
        let mut key = [0; 32];
        key[0] = size as u8;
        key[1] = difficulty as u8;
        key[2] = self as u8;
        // No seed holds a zero byte, so a short last chunk needs no padding to be unambiguous.
        for chunk in seed.as_bytes().chunks(16) {
            for (slot, byte) in key[16..].iter_mut().zip(chunk) {
                *slot ^= byte;
            }
            ChaCha8Rng::from_seed(key).fill_bytes(&mut key);
        }
        Random::seeded(ChaCha8Rng::from_seed(key).next_u64())
    }
}

/// The deal of [`Dealer::First`].
pub fn deal(seed: &Seed, size: Size, difficulty: Difficulty) -> Deal {
    Dealer::First.deal(seed, size, difficulty)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spare_seed_deals_every_variant() {
        for dealer in [Dealer::First, Dealer::Second] {
            for size in Size::ALL {
                for difficulty in Difficulty::ALL {
                    assert!(dealer.try_deal(SPARE_SEED, size, difficulty).is_some());
                }
            }
        }
    }
}
