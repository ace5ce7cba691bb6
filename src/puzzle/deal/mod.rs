//! Deals a board that can be cleared, at a measured difficulty.

mod blocks;
mod careless;
mod dice;
mod families;
mod sight;

use self::{careless::CarelessPlayer, dice::Dice};
use super::{Board, COLUMNS, Difficulty, Digit, Route, Rules, Seed, Size, Step, clears};

/// A starting board, and a route that clears it with no Add.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    pub route: Route,
}

const CANDIDATES: usize = 40;
const GAMES: usize = 200;

/// The same three values give the same deal on every platform.
pub fn deal(seed: &Seed, size: Size, difficulty: Difficulty) -> Deal {
    let dice = &mut Dice::new(seed.as_str(), size, difficulty);
    let (depth, target_wins) = [(2, 110), (3, 44), (5, 13), (9, 1)][difficulty as usize];
    let mut best = None;
    let mut least_miss = usize::MAX;
    for _ in 0..CANDIDATES {
        let route = blocks::lay_out(size.cells(), depth, dice);
        let families = families::choose(&route, dice);
        if !families::look_varied(&families) || families::residue(&families) == 0 {
            continue;
        }
        let player = CarelessPlayer::new(&families);
        let miss = (0..GAMES)
            .filter(|_| player.wins(dice))
            .count()
            .abs_diff(target_wins);
        if miss < least_miss {
            (best, least_miss) = (Some((route, families)), miss);
        }
    }
    let (route, families) = best.expect("most candidates look varied");
    let digit = |&family: &u8| Digit::new([1 + family, 9 - family][dice.below(2)]);
    let route = Route(route.into_iter().map(Step::Pair).collect());
    Board::new(families.iter().map(digit).collect(), COLUMNS)
        .ok()
        .filter(|board| clears(Rules::MATCH, board, &route.0))
        .map(|board| Deal { board, route })
        .expect("a route clears the board that was built on it")
}
