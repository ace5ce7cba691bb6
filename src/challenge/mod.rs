//! A win that can be sent in a link and raced. `docs/saved-data.md` describes its format.

mod format;
mod numbers;
mod race;
mod strip;

use std::cmp::{Ordering, Reverse};

pub use format::{ChallengeError, MAX_CHARS, checksum};
pub use race::race;
pub use strip::{Square, strip};

use crate::{game::Game, puzzle::Step};

/// A result to beat, with as much of how it came about as is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub stars: u8,
    pub seconds: u32,
    pub is_replay: bool,
    /// Empty where it is not known.
    route: Vec<Step>,
    /// The clock's second at each step of the route. Empty where it is not known.
    pace: Vec<u32>,
}

impl Challenge {
    /// A result with no route.
    pub fn of_result(stars: u8, elapsed_ms: u32, is_replay: bool) -> Self {
        Self {
            stars,
            seconds: elapsed_ms / 1000,
            is_replay,
            route: Vec::new(),
            pace: Vec::new(),
        }
    }

    /// `None` unless the game is won, in a mode with stars. `was_tried` says that the results know
    /// of an earlier attempt, which the game itself may have forgotten.
    pub fn of_game(game: &Game, was_tried: bool) -> Option<Self> {
        let (attempt, route) = (game.attempt(), game.history().played());
        let is_replay = attempt.replay || was_tried;
        let stars = game.mode().stars(game.feats(), is_replay)?;
        let clocks = &game.timeline().pace;
        let is_paced = clocks.len() == route.len()
            && clocks.is_sorted()
            && clocks.last() <= Some(&attempt.elapsed_ms);
        let pace = clocks.iter().filter(|_| is_paced).map(|ms| ms / 1000);
        game.is_won().then(|| Self {
            route: route.to_vec(),
            pace: pace.collect(),
            ..Self::of_result(stars, attempt.elapsed_ms, is_replay)
        })
    }

    /// The best of the wins before the game's present attempt.
    pub fn of_earlier_best(game: &Game) -> Option<Self> {
        Self::of_game(&game.at_finish(game.best.clone()?)?, false)
    }

    /// Empty where it is not known.
    pub fn route(&self) -> &[Step] {
        &self.route
    }

    /// How far the player had come after `seconds`, in percent. An unknown pace counts as even.
    pub fn progress(&self, seconds: u32) -> u32 {
        let percent = |part: u64, whole: u64| (100 * part / whole) as u32;
        if seconds >= self.seconds {
            100
        } else if self.pace.is_empty() {
            percent(seconds.into(), self.seconds.into())
        } else {
            let done = self.pace.partition_point(|&second| second < seconds);
            percent(done as u64, self.pace.len() as u64)
        }
    }

    /// The better result is the greater: more stars, then less time.
    pub fn compare(&self, other: &Self) -> Ordering {
        (self.stars, Reverse(self.seconds)).cmp(&(other.stars, Reverse(other.seconds)))
    }
}
