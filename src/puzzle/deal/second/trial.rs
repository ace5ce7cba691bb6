//! Plays a candidate for as long as both players win it about as often as its level asks.

use super::{
    level::Level,
    players::{Game, Player},
};
use crate::puzzle::random::Random;

/// A round is one strong game and some casual ones.
const ROUNDS: usize = 40;
const CASUAL_GAMES: usize = 12;

/// The wins that a player should have in a thousand games.
pub struct Goal {
    pub least: usize,
    pub most: usize,
    /// The wins by which the count may stray outside those bounds, to allow for luck.
    pub slack: usize,
}

impl Goal {
    fn allows(&self, wins: usize, games: usize) -> bool {
        1000 * (wins + self.slack) >= self.least * games
            && 1000 * wins.saturating_sub(self.slack) <= self.most * games
    }
}

/// How far a candidate got. The further it is from its level, the sooner it fails.
#[derive(Default)]
pub struct Trial {
    pub rounds: usize,
    pub strong_wins: usize,
    pub passed: bool,
}

pub fn run(game: &Game, level: &Level, random: &mut Random) -> Trial {
    let mut trial = Trial::default();
    let mut casual_wins = 0;
    while trial.rounds < ROUNDS {
        trial.rounds += 1;
        trial.strong_wins += usize::from(game.is_won_by(Player::Strong, random));
        for _ in 0..CASUAL_GAMES {
            casual_wins += usize::from(game.is_won_by(Player::Casual, random));
        }
        if !level.strong.allows(trial.strong_wins, trial.rounds)
            || !level
                .casual
                .allows(casual_wins, trial.rounds * CASUAL_GAMES)
        {
            return trial;
        }
    }
    trial.passed = true;
    trial
}
