//! Measures over every winning line of a study.

use std::collections::BTreeMap;

use number_match::puzzle::{
    Board, Pair, Rules, Step,
    coach::{Flaw, refute},
    replay,
    study::Choices,
};

/// The chance of winning by choosing uniformly among the legal pairs.
pub fn careless_chance(start: &Board) -> f64 {
    let mut won = 0.0;
    visit_winnable(start, |board, _, chance| {
        if board.is_cleared() {
            won = chance;
        }
    });
    won
}

/// Whether the coach has something specific to say of each losing pair that a player can come to.
pub fn every_mistake_has_a_flaw(start: &Board) -> bool {
    let mut all_have = true;
    visit_winnable(start, |board, choices, _| {
        let has_flaw = |&pair: &Pair| refute(Rules::MATCH, board, pair).flaw != Flaw::DeadEnd;
        all_have = all_have && choices.losing.iter().all(has_flaw);
    });
    all_have
}

/// Visits each position that winning pairs lead to, with the chance that careless play reaches it.
fn visit_winnable(start: &Board, mut visit: impl FnMut(&Board, &Choices, f64)) {
    let mut positions = BTreeMap::from([(start.to_digits(), (start.clone(), 1.0))]);
    while !positions.is_empty() {
        for (board, chance) in std::mem::take(&mut positions).into_values() {
            let choices = Choices::on(&board).expect("a winning pair keeps the win");
            visit(&board, &choices, chance);
            let share = chance / (choices.winning.len() + choices.losing.len()) as f64;
            for &pair in &choices.winning {
                let next = replay(Rules::MATCH, &board, &[Step::Pair(pair)]).expect("it is legal");
                positions.entry(next.to_digits()).or_insert((next, 0.0)).1 += share;
            }
        }
    }
}
