//! The page's stand-in for the worker: little code and a small budget, on the plain rules.

use super::proof::Decision;
use super::question::families_are_even;
use super::recall::{best_remainder, last_known_clearable};
use super::{Answer, Ask, Question, recall};
use crate::puzzle::random::Random;
use crate::puzzle::{Board, Pair, Rules, Step, adds_in, apply, legal_pairs, replay};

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
    let Some(board) = question.board() else {
        return Answer::NoRoute;
    };
    let rules = question.rules;
    let route = match quick_decision(rules, &board) {
        Decision::Clearable(route) => Some(route),
        Decision::Lost if question.ask == Ask::Check => {
            let rewind_to = last_known_clearable(question);
            return Answer::NotClearable { rewind_to };
        }
        Decision::Lost | Decision::Unknown => {
            let route = best_remainder(question).or_else(|| random_route(rules, &board));
            route.filter(|route| question.ask != Ask::Check || adds_in(route) == 0)
        }
    };
    Answer::verified(rules, &board, route)
}

/// Whether it is quickly proved that `board` can never be cleared, with any number of Adds.
///
/// It always finds the case where Add after Add brings no pair, up to the board's limit.
pub fn adds_cannot_help(rules: Rules, board: &Board) -> bool {
    never_clears(rules, board, BUDGET / 20)
}

/// Tries every way on, Adds included, looking at up to `budget` cells.
pub(super) fn never_clears(rules: Rules, board: &Board, budget: usize) -> bool {
    matches!(
        CommutingSearch::decide(rules, board, budget),
        Decision::Lost
    )
}

/// Whether `board` can be cleared with no Add.
pub(super) fn quick_decision(rules: Rules, board: &Board) -> Decision {
    if !families_are_even(board) {
        return Decision::Lost;
    }
    let rules = Rules {
        adds: false,
        ..rules
    };
    CommutingSearch::decide(rules, board, BUDGET)
}

/// Tries each set of pairs in one order only, which misses no route just where moves commute.
struct CommutingSearch {
    rules: Rules,
    budget: usize,
    route: Vec<Step>,
    /// Pairs that lost when played from an earlier position, and so lose here too.
    refuted: Vec<Pair>,
}

impl CommutingSearch {
    fn decide(rules: Rules, board: &Board, budget: usize) -> Decision {
        let mut search = Self {
            rules,
            budget,
            route: Vec::new(),
            refuted: Vec::new(),
        };
        match (search.clears(board), search.budget) {
            (true, _) => Decision::Clearable(search.route),
            (false, 0) => Decision::Unknown,
            (false, _) => Decision::Lost,
        }
    }

    fn clears(&mut self, board: &Board) -> bool {
        self.budget = self.budget.saturating_sub(board.cells().len());
        let pairs: Vec<_> = legal_pairs(self.rules, board).collect();
        if pairs.is_empty() {
            return board.is_cleared() || self.clears_after(board, Step::Add);
        }
        let inherited = self.refuted.len();
        for pair in pairs {
            if self.budget == 0 || self.refuted.contains(&pair) {
                continue;
            }
            if self.clears_after(board, Step::Pair(pair)) {
                return true;
            }
            self.refuted.push(pair);
        }
        self.refuted.truncate(inherited);
        false
    }

    fn clears_after(&mut self, board: &Board, step: Step) -> bool {
        self.route.push(step);
        let clears = replay(self.rules, board, &[step]).is_ok_and(|next| self.clears(&next));
        if !clears {
            self.route.pop();
        }
        clears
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
