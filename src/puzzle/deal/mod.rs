//! Deals a board that can be cleared, at a measured difficulty.
//!
//! A candidate is a route of nested blocks with a family for each pair. Candidates are measured by
//! careless play, and the one nearest to the level's win rate is dealt. `docs/solvability.md` has more.
//!
//! Links depend on every constant and on the order of every roll in this module: `tests/golden.rs`
//! holds them still.

mod blocks;
mod careless;
mod dice;
mod families;
mod level;
mod search;
mod sight;

use self::{dice::Dice, level::Level, search::Candidate};
use super::{Board, COLUMNS, Difficulty, Digit, Route, Rules, Seed, Size, Step, clears};

/// A starting board, and a route that clears it with no Add.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    pub route: Route,
}

/// Which dealer a puzzle's link names. Each deals the same boards for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealer {
    First,
    Second,
}

impl Dealer {
    pub fn deal(self, seed: &Seed, size: Size, difficulty: Difficulty) -> Deal {
        deal(seed, size, difficulty)
    }
}

/// Stands in for a seed whose candidates are all unfit, so that no seed can fail.
const SPARE_SEED: &str = "spare";

/// The same three values give the same deal on every platform and in every release.
pub fn deal(seed: &Seed, size: Size, difficulty: Difficulty) -> Deal {
    try_deal(seed.as_str(), size, difficulty)
        .or_else(|| try_deal(SPARE_SEED, size, difficulty))
        .expect("the spare seed deals every variant")
}

fn try_deal(seed: &str, size: Size, difficulty: Difficulty) -> Option<Deal> {
    let mut dice = Dice::new(seed, size, difficulty);
    let Candidate { route, families } = search::nearest(size, Level::of(difficulty), &mut dice)?;
    let digit = |family: u8| Digit::new([1 + family, 9 - family][dice.below(2)]);
    let board = Board::new(families.into_iter().map(digit).collect(), COLUMNS).ok()?;
    let route = Route(route.into_iter().map(Step::Pair).collect());
    clears(Rules::MATCH, &board, &route.0).then_some(Deal { board, route })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spare_seed_deals_every_variant() {
        for size in Size::ALL {
            for difficulty in Difficulty::ALL {
                assert!(try_deal(SPARE_SEED, size, difficulty).is_some());
            }
        }
    }
}
