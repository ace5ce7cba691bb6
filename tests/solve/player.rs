//! Players for the solver's tests and for the audit.

use number_match::puzzle::solve::{Answer, Ask, Question};
use number_match::puzzle::{
    Board, COLUMNS, Digit, Route, Rules, Step, adds_in, apply, legal_pairs, replay,
};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u8) -> Self {
        Self(ChaCha8Rng::from_seed([seed; 32]))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// Random digits, with an even count of each family.
    pub fn even_board(&mut self, cells: usize) -> Board {
        loop {
            let digits: Vec<_> = (0..cells)
                .map(|_| Digit::new(1 + self.below(9) as u8))
                .collect();
            let odd = digits
                .iter()
                .flatten()
                .fold(0, |odd, digit| odd ^ 1 << digit.family());
            if odd == 0 {
                return Board::new(digits, COLUMNS).unwrap();
            }
        }
    }

    /// Any legal pair each time, to the win or to the dead end after `adds` Adds.
    pub fn careless_game(&mut self, rules: Rules, start: &Board, adds: usize) -> Vec<Step> {
        let (mut board, mut steps) = (start.clone(), Vec::new());
        loop {
            let pairs: Vec<_> = legal_pairs(rules, &board).collect();
            let step = match pairs.len() {
                0 if adds_in(&steps) == adds => return steps,
                0 => Step::Add,
                count => Step::Pair(pairs[self.below(count)]),
            };
            if apply(rules, &mut board, step).is_err() {
                return steps;
            }
            steps.push(step);
        }
    }
}

pub fn question(
    ask: Ask,
    rules: Rules,
    start: &Board,
    steps: &[Step],
    known: &[Route],
) -> Question {
    Question {
        ask,
        rules,
        start: start.clone(),
        steps: Route(steps.to_vec()),
        known: known.to_vec(),
    }
}

pub fn position(question: &Question) -> Board {
    replay(question.rules, &question.start, &question.steps.0).unwrap()
}

/// Asks for a hint before every step and keeps the last answer's route, as the page does.
/// Gives the steps taken to the win, or `None` if a hint had no route.
pub fn follow_hints(
    mut question: Question,
    mut solver: impl FnMut(&Question) -> Answer,
) -> Option<Vec<Step>> {
    let (played, given) = (question.steps.0.len(), question.known.len());
    let mut board = position(&question);
    while !board.is_cleared() {
        let Answer::Wins(Route(rest)) = solver(&question) else {
            return None;
        };
        question.known.truncate(given);
        question
            .known
            .push(Route([&question.steps.0[..], &rest].concat()));
        apply(question.rules, &mut board, rest[0]).unwrap();
        question.steps.0.push(rest[0]);
    }
    Some(question.steps.0.split_off(played))
}
