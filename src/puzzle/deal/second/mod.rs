//! The second dealer: boards that look like random digits, that a casual player wins as often as
//! the level asks, and that a strong player can beat.

mod arrange;
mod hazards;
mod level;
mod look;
mod players;
mod reading;
mod trial;
mod visibility;

use self::{
    level::{Layout, Level},
    players::Game,
    visibility::Visibility,
};
use super::{Candidate, blocks, families};
use crate::puzzle::{Difficulty, Size, random::Random};

/// For each size, a deal's work in rounds of a trial.
const BUDGETS: [usize; 4] = [2000, 1100, 650, 450];

/// Making a candidate counts as one round, and one more for every so many swaps a cell.
const SWAPS_A_ROUND: usize = 30;

/// The first candidate to pass its trial, or else the one that the strong player won most often
/// before it failed: a board that is too forgiving is better than one that is unfair.
pub fn choose(size: Size, difficulty: Difficulty, random: &mut Random) -> Option<Candidate> {
    let level = Level::of(difficulty);
    let visibility = Visibility::new(size.cells());
    let (mut best, mut most_wins, mut spent) = (None, 0, 0);
    while spent < BUDGETS[size as usize] {
        let mut candidate = draw(size, level, &visibility, random);
        spent += 1 + level.swaps / SWAPS_A_ROUND;
        let caution = level.caution[size as usize];
        let hazards = hazards::foresee(&candidate.route, &visibility, caution, random);
        let rows_are_mixed =
            arrange::arrange(&mut candidate, &hazards, level.swaps * size.cells(), random);
        if !rows_are_mixed || !is_fit(&candidate, level) {
            continue;
        }
        let game = Game::new(&visibility, &candidate.families);
        let trial = trial::run(&game, level, random);
        if trial.passed {
            return Some(candidate);
        }
        spent += trial.rounds;
        if trial.strong_wins > most_wins {
            (best, most_wins) = (Some(candidate), trial.strong_wins);
        }
    }
    best
}

fn draw(size: Size, level: &Level, visibility: &Visibility, random: &mut Random) -> Candidate {
    let route = match &level.layout {
        Layout::Reading { crossings, deep } => {
            let (crossings, deep) = (crossings[size as usize], deep[size as usize]);
            reading::lay_out(size.cells(), &visibility.full, crossings, deep, random)
        }
        Layout::AnyLine(shape) => blocks::lay_out(size.cells(), shape, random),
    };
    let families = families::draw(&route, &level.shares, random);
    Candidate { route, families }
}

fn is_fit(Candidate { route, families }: &Candidate, level: &Level) -> bool {
    !families::has_long_run(families, route)
        && 100 * families::residue(families) >= level.least_residue * families.len()
}
