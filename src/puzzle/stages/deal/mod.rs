//! Deals a stage that a casual player clears about as often as its number asks.
//!
//! Candidates are random boards with few pairs open. Each is played until its wins stray from the
//! target, and the first that stays close is dealt. One of those games is its route.
//!
//! Links depend on every constant and on the order of every roll in this module:
//! `tests/stages/golden.rs` holds them still.

mod candidate;
mod casual;
mod rolls;

use self::{casual::CasualPlayer, rolls::Rolls};
use super::packed::PackedBoard;
use crate::puzzle::{Board, Deal, Position, Route, Ruleset, Seed, adds_in};

/// The percentage of casual games to be won on stages 1 to 10. Later stages keep the last.
const TARGETS: [usize; 10] = [85, 78, 71, 64, 57, 50, 44, 37, 31, 24];

/// A candidate that stays near the target for this many games is dealt.
const GAMES: usize = 96;

/// Once the player has looked at this many rows, the candidate that lasted longest is dealt.
const ROW_BUDGET: usize = 500_000;

const MOST_ADDS_IN_ROUTE: usize = 2;

/// A candidate that the player has cleared with few enough Adds.
struct Trial {
    deal: Deal,
    /// How many games it stayed near the target.
    games: usize,
}

/// The board of one stage of a run, counted from 1, and a route with at most two Adds.
///
/// The same seed and stage give the same deal on every platform and in every release.
pub fn deal_stage(seed: &Seed, stage: u32) -> Deal {
    let target = TARGETS[stage.clamp(1, TARGETS.len() as u32) as usize - 1];
    let mut rolls = Rolls::new(seed, stage);
    let mut player = CasualPlayer::default();
    let mut best: Option<Trial> = None;
    loop {
        let trial = candidate::draw(&mut rolls)
            .and_then(|board| try_out(board, target, &mut player, &mut rolls));
        best = match (best, trial) {
            (Some(best), Some(trial)) if trial.games > best.games => Some(trial),
            (best, trial) => best.or(trial),
        };
        let is_spent = player.rows_seen() >= ROW_BUDGET;
        if let Some(chosen) = best.take_if(|best| best.games == GAMES || is_spent) {
            return chosen.deal;
        }
    }
}

fn try_out(
    board: Board,
    target: usize,
    player: &mut CasualPlayer,
    rolls: &mut Rolls,
) -> Option<Trial> {
    let start = PackedBoard::new(&board).filter(candidate::has_few_pairs)?;
    let (mut games, mut wins) = (0, 0);
    let mut route = None;
    while games < GAMES && is_near(target, wins, games) {
        games += 1;
        if let Some(steps) = player.play(&start, rolls) {
            wins += 1;
            if route.is_none() && adds_in(steps) <= MOST_ADDS_IN_ROUTE {
                route = Some(Route(steps.to_vec()));
            }
        }
    }
    let position = Position::new(Ruleset::STAGES, board);
    let route = route.filter(|route| position.is_cleared_by(&route.0))?;
    let board = position.into_board();
    let deal = Deal { board, route };
    Some(Trial { deal, games })
}

/// Whether `wins` is within three games, and 3% of those played, of the `target` percentage.
fn is_near(target: usize, wins: usize, games: usize) -> bool {
    (100 * wins).abs_diff(target * games) <= 300 + 3 * games
}
