//! The first dealer: tries candidates until careless play wins one as often as its level asks.

mod careless;
mod gather;
mod level;

use self::{careless::CarelessPlayer, gather::gather, level::Level};
use super::{Candidate, blocks, families};
use crate::puzzle::{Difficulty, Size, random::Random};

/// A deal's work, in cells: a game costs as many as the board has.
const BUDGET: usize = 1_800_000;

/// Making a candidate takes about as long as this many games,
const GAMES_A_CANDIDATE: usize = 8;
/// and one more for every so many swaps tried.
const SWAPS_A_GAME: usize = 200;

/// Games played between two looks at whether a candidate is still worth measuring.
const BATCH: u32 = 4;

/// The first candidate within the level's tolerance, or else the nearest that the budget found.
pub fn choose(size: Size, difficulty: Difficulty, random: &mut Random) -> Option<Candidate> {
    let level = Level::of(difficulty);
    let swaps = level.gathering[size as usize];
    let mut best = None;
    let mut least_miss = level.games;
    let mut games_spent = 0;
    while least_miss > level.tolerance && games_spent * size.cells() < BUDGET {
        games_spent += GAMES_A_CANDIDATE + swaps / SWAPS_A_GAME;
        let Some(candidate) = candidate(size, level, swaps, random) else {
            continue;
        };
        let (games, wins) = race(&candidate, level, least_miss, random);
        games_spent += games as usize;
        let miss = wins.abs_diff(level.wins);
        if games == level.games && miss < least_miss {
            (best, least_miss) = (Some(candidate), miss);
        }
    }
    best
}

fn candidate(size: Size, level: &Level, swaps: usize, random: &mut Random) -> Option<Candidate> {
    let route = blocks::lay_out(size.cells(), &level.shape, random);
    let mut families = families::draw(&route, &level.shares, random);
    if families::has_long_run(&families, &route) {
        return None;
    }
    gather(&mut families, &route, swaps, random);
    let is_knotted = 100 * families::residue(&families) >= level.least_residue * size.cells();
    is_knotted.then_some(Candidate { route, families })
}

/// Games played and games won. It stops early once the candidate is unlikely to beat `least_miss`.
fn race(candidate: &Candidate, level: &Level, least_miss: u32, random: &mut Random) -> (u32, u32) {
    let player = CarelessPlayer::new(&candidate.families);
    let (mut games, mut wins) = (0, 0);
    while games < level.games && !is_unpromising(level, least_miss, games, wins) {
        for _ in 0..BATCH {
            wins += u32::from(player.wins(random));
        }
        games += BATCH;
    }
    (games, wins)
}

/// Whether the wins so far miss the target by `least_miss` and then some standard deviations more.
/// Both sides are squared and scaled by `level.games`, to stay in whole numbers.
fn is_unpromising(level: &Level, least_miss: u32, games: u32, wins: u32) -> bool {
    let miss = (wins * level.games).abs_diff(level.wins * games);
    let excess = u64::from(miss.saturating_sub(least_miss * games));
    let variance = u64::from(games * level.wins * (level.games - level.wins));
    excess * excess > variance
}
