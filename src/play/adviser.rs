//! Between the solver and the player: asks its questions, checks its answers, and counts them.

use super::{Feedback, Hint, Pairing, Play, Verdict};
use crate::puzzle::{
    Route, Step, adds_in, clears, legal_pairs,
    solve::{Answer, Ask, Question, recall},
};

/// How a request for help goes on.
#[derive(Debug, PartialEq, Eq)]
pub enum Inquiry {
    /// Nothing more to do: it is answered, or this game offers no help.
    Settled,
    /// The solver must search.
    Search(Question),
}

/// The winning routes known for one puzzle, each from its start. They are never saved.
#[derive(Debug, Default)]
pub(super) struct Adviser {
    /// The route that came with the puzzle, once it has been looked up.
    given: Option<Route>,
    /// The route of the last answer. Keeping to it is why following hints never goes in circles.
    plan: Option<Route>,
}

impl Adviser {
    pub fn knowing(given: Route) -> Self {
        Self {
            given: Some(given),
            plan: None,
        }
    }

    pub fn question(&mut self, ask: Ask, play: &Play) -> Question {
        let game = play.game();
        let given = self
            .given
            .get_or_insert_with(|| game.puzzle().deal(game.run().stage).route)
            .clone();
        let mut known: Vec<Route> = self.plan.iter().cloned().collect();
        // The solution to show is the puzzle's own, not the player's detour.
        known.insert(if ask == Ask::Solution { 0 } else { known.len() }, given);
        Question {
            ask,
            rules: game.history().rules(),
            start: game.history().start().clone(),
            steps: Route(game.history().played().to_vec()),
            known,
        }
    }

    /// The answer, if it takes no search.
    pub fn at_once(question: &Question, play: &Play) -> Option<Answer> {
        let game = play.game();
        let must_add = legal_pairs(question.rules, game.board()).next().is_none();
        recall(question).or((question.ask == Ask::Hint && must_add).then_some(Answer::NoRoute))
    }

    /// Shows an answer. A solution is returned instead, to be played elsewhere.
    pub fn apply(&mut self, ask: Ask, answer: Answer, play: &mut Play) -> Option<Route> {
        let history = play.game.history();
        let from = if ask == Ask::Solution {
            history.start()
        } else {
            history.board()
        };
        // An answer has crossed from the worker as text, so it is trusted only once walked.
        let route = match &answer {
            Answer::Wins(route) => Some(route).filter(|it| clears(history.rules(), from, &it.0)),
            _ => None,
        };
        if let Some(route) = route.filter(|_| ask != Ask::Solution) {
            self.plan = Some(Route([history.played(), &route.0].concat()));
        }
        match (ask, route) {
            (Ask::Hint, _) => play.show_hint(hint(route, play)),
            (Ask::Check, _) => play.say(Feedback::Checked(verdict(route, &answer))),
            (Ask::Solution, Some(_)) => {}
            (Ask::Solution, None) => {
                play.say(Feedback::NoSolutionFound);
                return None;
            }
        }
        play.game.count_hint();
        route.filter(|_| ask == Ask::Solution).cloned()
    }
}

fn hint(route: Option<&Route>, play: &Play) -> Hint {
    let (rules, board) = (play.game.history().rules(), play.game.board());
    let next = match route.and_then(|route| route.0.first()) {
        Some(&Step::Pair(pair)) => Some(pair),
        _ => legal_pairs(rules, board).next(),
    };
    match next.and_then(|pair| Pairing::on(rules, board, pair).ok()) {
        Some(pairing) => Hint::Pair {
            pairing,
            adds_needed: route.map(|route| adds_in(&route.0) as u32),
        },
        None if board.has_room_to_add() => Hint::Add,
        None => Hint::Undo,
    }
}

fn verdict(route: Option<&Route>, answer: &Answer) -> Verdict {
    match *answer {
        Answer::NotClearable { rewind_to } => Verdict::No { rewind_to },
        _ if route.is_some_and(|route| adds_in(&route.0) == 0) => Verdict::Yes,
        _ => Verdict::Unknown,
    }
}
