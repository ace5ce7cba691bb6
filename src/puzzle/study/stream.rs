//! The endless stream: a study for every seed.
//!
//! Links depend on every constant here and on the order of every roll, which `tests/study/golden.rs`
//! holds still. They depend on the search only through its verdicts, which are exact.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{Choices, winning_route};
use crate::puzzle::{Board, COLUMNS, Deal, Digit, Seed};

/// Levels run from 1 to this.
pub const STREAM_LEVELS: u32 = LEVELS.len() as u32;

const STREAK_PER_LEVEL: u32 = 3;

/// The work is bounded by a count, so a slow device deals the same study, later.
const MAX_SWAPS: usize = 800;

/// After this many swaps, a study that falls short of its level's aim will do.
const PATIENCE: usize = 200;

/// Stands in for a seed that finds no study, so that no seed can fail.
const SPARE_SEED: &str = "spare";

struct Level {
    digits: usize,
    rows: usize,
    families: usize,
    /// The aim: at least this many losing pairs at the start, and at most two that win.
    losing: usize,
}

const MOST_WINNING: usize = 2;

#[rustfmt::skip]
const LEVELS: [Level; 8] = [
    Level { digits: 8, rows: 2, families: 3, losing: 2 },
    Level { digits: 10, rows: 2, families: 3, losing: 2 },
    Level { digits: 12, rows: 3, families: 3, losing: 2 },
    Level { digits: 14, rows: 3, families: 3, losing: 3 },
    Level { digits: 16, rows: 3, families: 4, losing: 3 },
    Level { digits: 18, rows: 3, families: 4, losing: 4 },
    Level { digits: 20, rows: 4, families: 5, losing: 4 },
    Level { digits: 22, rows: 4, families: 5, losing: 5 },
];

/// How hard the seed's study is, from 1 to [`STREAM_LEVELS`].
pub fn stream_level(seed: &Seed) -> u32 {
    seed.as_str().bytes().map(u32::from).sum::<u32>() % STREAM_LEVELS + 1
}

/// A seed whose level is one higher for every three studies of `streak`.
pub fn stream_seed(entropy: u64, streak: u32) -> Seed {
    stream_seed_at(entropy, streak / STREAK_PER_LEVEL + 1)
}

/// A seed of six characters, whose study is of the nearest level that there is.
pub fn stream_seed_at(mut entropy: u64, level: u32) -> Seed {
    let level = level.clamp(1, STREAM_LEVELS);
    // Counting up soon runs the first character through 2 to 9, which give every level.
    loop {
        let seed = Seed::from_entropy(entropy);
        if stream_level(&seed) == level {
            return seed;
        }
        entropy = entropy.wrapping_add(1);
    }
}

/// The same seed gives the same board on every platform and in every release.
pub fn stream_study(seed: &Seed) -> Deal {
    let level = &LEVELS[stream_level(seed) as usize - 1];
    try_study(seed.as_str(), level)
        .or_else(|| try_study(SPARE_SEED, level))
        .expect("the spare seed deals every level")
}

/// Swaps two cells at a time, and keeps each swap that leaves the board no further from the aim.
fn try_study(seed: &str, level: &Level) -> Option<Deal> {
    let mut random = random_from(seed);
    let mut cells = scatter(level, &mut random);
    let mut shortfall = usize::MAX;
    let mut study = None;
    for swaps in 1..=MAX_SWAPS {
        let [from, to] = [(); 2].map(|()| below(cells.len(), &mut random));
        if cells[from].map(Digit::family) == cells[to].map(Digit::family) {
            continue;
        }
        let mut swapped = cells.clone();
        swapped.swap(from, to);
        let board = Board::new(swapped, COLUMNS).ok()?;
        let choices = Choices::on(&board).filter(|_| board.empty_rows().next().is_none());
        let new_shortfall = choices.as_ref().map_or(usize::MAX, |choices| {
            level.losing.saturating_sub(choices.losing.len())
                + choices.winning.len().saturating_sub(MOST_WINNING)
        });
        if new_shortfall <= shortfall {
            shortfall = new_shortfall;
            cells.swap(from, to);
            if choices.is_some_and(|choices| choices.suit_a_study()) {
                study = Some(board);
            }
        }
        if shortfall == 0 || (swaps >= PATIENCE && study.is_some()) {
            break;
        }
    }
    let board = study?;
    winning_route(&board).map(|route| Deal { board, route })
}

/// Pairs of the level's families in turn, in random cells.
fn scatter(level: &Level, random: &mut ChaCha8Rng) -> Vec<Option<Digit>> {
    let first_family = below(Digit::FAMILIES, random);
    let mut cells = vec![None; level.rows * COLUMNS - level.digits];
    for index in 0..level.digits {
        let family = ((first_family + index / 2 % level.families) % Digit::FAMILIES) as u8;
        let digit = Digit::new([1 + family, 9 - family][below(2, random)]);
        cells.insert(below(cells.len() + 1, random), digit);
    }
    cells
}

fn random_from(seed: &str) -> ChaCha8Rng {
    let mut key = [0; 32];
    for byte in seed.bytes() {
        key[0] ^= byte;
        ChaCha8Rng::from_seed(key).fill_bytes(&mut key);
    }
    ChaCha8Rng::from_seed(key)
}

fn below(bound: usize, random: &mut ChaCha8Rng) -> usize {
    random.next_u32() as usize % bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spare_seed_deals_every_level() {
        for level in &LEVELS {
            assert!(try_study(SPARE_SEED, level).is_some());
        }
    }
}
