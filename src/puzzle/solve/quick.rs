//! The page's stand-in for the worker: little code and a small budget, on the plain rules.

use super::question::families_are_even;
use super::random::Random;
use super::recall::{best_remainder, last_known_clearable};
use super::{Answer, Ask, Question, recall};
use crate::puzzle::{Board, Pair, Rules, Step, adds_in, apply, legal_pairs};

/// Cells looked at by the search without Add, and again by the games with it.
const BUDGET: usize = 1_000_000;
/// The most random games between two Adds, and the pairs that they choose among.
const MAX_GAMES: usize = 60;
const CHOICES: usize = 4;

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
    } else if question.ask == Ask::Check && search.budget > 0 {
        let rewind_to = last_known_clearable(question);
        return Answer::NotClearable { rewind_to };
    } else {
        let route = best_remainder(question).or_else(|| random_route(rules, &board));
        route.filter(|route| question.ask != Ask::Check || adds_in(route) == 0)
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

/// Plays several random games to a dead end, adds to the one that left the fewest digits, and so on.
fn random_route(rules: Rules, start: &Board) -> Option<Vec<Step>> {
    let mut random = Random::default();
    let (mut board, mut route) = (start.clone(), Vec::new());
    let mut budget = BUDGET;
    loop {
        let game_cost = board.cells().len() * board.live_count() / 4 + 1;
        let games = (budget / 3 / game_cost).clamp(1, MAX_GAMES);
        budget = budget.checked_sub(games * game_cost)?;
        let games = (0..games).map(|_| random_game(rules, &board, &mut random));
        let (end, steps) = games.max_by_key(|(_, steps)| steps.len())?;
        board = end;
        route.extend(steps);
        if board.is_cleared() {
            return Some(route);
        }
        apply(rules, &mut board, Step::Add).ok()?;
        route.push(Step::Add);
    }
}

/// Chooses among the first few pairs only, which is quicker and strands fewer digits.
fn random_game(rules: Rules, start: &Board, random: &mut Random) -> (Board, Vec<Step>) {
    let (mut board, mut steps) = (start.clone(), Vec::new());
    loop {
        let pairs: Vec<_> = legal_pairs(rules, &board).take(CHOICES).collect();
        let Some(&pair) = pairs.get(random.below(pairs.len())) else {
            return (board, steps);
        };
        board.clear(pair);
        steps.push(Step::Pair(pair));
    }
}
