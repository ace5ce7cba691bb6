#![cfg(not(target_arch = "wasm32"))]

mod check;
mod hints;
mod messages;
mod no_route;
mod plan;
mod player;
#[path = "../seeded/mod.rs"]
mod seeded;

use number_match::puzzle::solve::{Answer, Question, answer};
use number_match::puzzle::{Board, COLUMNS, Deal, Difficulty, Route, Seed, Size, deal};

fn full_answer(question: &Question) -> Answer {
    answer(question, &mut |_| {})
}

fn board(digits: &str) -> Board {
    Board::from_digits(digits, COLUMNS).unwrap()
}

fn route(steps: &str) -> Route {
    steps.parse().unwrap()
}

fn dealt(number: usize, size: Size, difficulty: Difficulty) -> Deal {
    deal(
        &Seed::new(&format!("solve-{number}")).unwrap(),
        size,
        difficulty,
    )
}
