//! Stages. The golden deals run in a browser too.

#[cfg(not(target_arch = "wasm32"))]
mod brute_force;
mod cases;
mod deal;
mod golden;
#[path = "../../tools/audit/players.rs"]
mod players;
#[cfg(not(target_arch = "wasm32"))]
mod review;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../seeded/mod.rs"]
mod seeded;
mod solve;

use number_match::puzzle::{
    Adding, Board, COLUMNS, Deal, Position, Ruleset, Seed, Step, adds_in, stages::deal_stage,
};

fn position(digits: &str, adds_left: u8) -> Position {
    let rules = Ruleset {
        adding: Adding::Counted(adds_left),
        ..Ruleset::STAGES
    };
    Position::new(rules, Board::from_digits(digits, COLUMNS).unwrap())
}

fn dealt(seed: &str, stage: u32) -> Deal {
    deal_stage(&Seed::new(seed).unwrap(), stage)
}

fn legal_steps(position: &Position) -> impl Iterator<Item = Step> {
    let add = position.check_add().is_ok().then_some(Step::Add);
    position.pairs().map(Step::Pair).chain(add)
}

fn adds_and_moves(steps: &[Step]) -> (usize, usize) {
    let adds = adds_in(steps);
    (adds, steps.len() - adds)
}
