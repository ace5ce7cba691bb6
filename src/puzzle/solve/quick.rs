//! The page's stand-in for the worker: little code and a small budget, on the plain rules.

use super::question::{cost, families_are_even};
use super::random::Random;
use super::recall::{best_remainder, last_known_clearable};
use super::{Answer, Ask, Question, recall};
use crate::puzzle::{Board, Pair, Rules, Step, apply, legal_pairs};

/// Cells looked at by the search without Add, and again by the games with it.
const BUDGET: usize = 250_000;

/// Answers within tens of milliseconds, and gives up far sooner than [`answer`](super::answer).
pub fn quick_answer(question: &Question) -> Answer {
    if let Some(answer) = recall(question) {
        return answer;
    }
    let Some(board) = question.board_after(question.played()) else {
        return Answer::NoRoute;
    };
    let rules = question.rules;
    let mut search = Search {
        rules,
        budget: BUDGET,
        route: Vec::new(),
        refuted: Vec::new(),
    };
    let route = if families_are_even(&board) && search.clears(&board) {
        Some(search.route)
    } else if question.ask != Ask::Check {
        best_remainder(question).or_else(|| best_random_game(rules, &board))
    } else if search.budget > 0 {
        let rewind_to = last_known_clearable(question);
        return Answer::NotClearable { rewind_to };
    } else {
        None
    };
    Answer::verified(rules, &board, route)
}

struct Search {
    rules: Rules,
    budget: usize,
    route: Vec<Step>,
    /// Pairs that lost when played from an earlier position. Moves commute, so they lose here too.
    refuted: Vec<Pair>,
}

impl Search {
    fn clears(&mut self, board: &Board) -> bool {
        self.budget = self.budget.saturating_sub(board.cells().len());
        let inherited = self.refuted.len();
        let pairs: Vec<_> = legal_pairs(self.rules, board).collect();
        for pair in pairs {
            if self.budget == 0 || self.refuted.contains(&pair) {
                continue;
            }
            let mut next = board.clone();
            next.clear(pair);
            self.route.push(Step::Pair(pair));
            if self.clears(&next) {
                return true;
            }
            self.route.pop();
            self.refuted.push(pair);
        }
        self.refuted.truncate(inherited);
        board.is_cleared()
    }
}

fn best_random_game(rules: Rules, start: &Board) -> Option<Vec<Step>> {
    let mut random = Random::default();
    let mut best: Option<Vec<Step>> = None;
    let mut spent = 0;
    while spent < BUDGET {
        let (mut board, mut route) = (start.clone(), Vec::new());
        loop {
            spent += board.cells().len();
            let pairs: Vec<_> = legal_pairs(rules, &board).collect();
            let pair = pairs.get(random.below(pairs.len()));
            let step = pair.map_or(Step::Add, |&pair| Step::Pair(pair));
            if apply(rules, &mut board, step).is_err() {
                break;
            }
            route.push(step);
        }
        if board.is_cleared() && best.as_ref().is_none_or(|best| cost(&route) < cost(best)) {
            best = Some(route);
        }
    }
    best
}
