//! The solver's answer, with what the player should be told beside it.

use serde::{Deserialize, Serialize};

use super::judge::only_winner;
use super::reason::Reason;
use crate::puzzle::solve::search::{is_hopeless, last_winnable};
use crate::puzzle::solve::{Answer, Ask, Question, answer};
use crate::puzzle::{Route, Step};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub answer: Answer,
    /// Proved: the position asked about cannot be cleared, with any number of Adds.
    pub hopeless: bool,
    /// For a hint with no route: an earlier position that has one.
    pub way_back: Option<WayBack>,
    /// For a hint: a reason for its route's first pair that [`best_hint`](super::best_hint) cannot find.
    pub reason: Option<Reason>,
}

/// The latest position of the game from which a route was found, with or without Add.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WayBack {
    /// How many of the played steps to keep.
    pub keep: usize,
    /// Verified, from the position after those steps.
    pub route: Route,
}

/// An answer that was found without the worker, and has nothing beside it.
impl From<Answer> for Advice {
    fn from(answer: Answer) -> Self {
        Self {
            answer,
            hopeless: false,
            way_back: None,
            reason: None,
        }
    }
}

/// The full search. `progress` is told the rising percentage of the budget spent.
pub fn advise(question: &Question, progress: &mut dyn FnMut(u8)) -> Advice {
    let mut advice = Advice::from(answer(question, progress));
    let Some(board) = question.board() else {
        return advice;
    };
    match (question.ask, &advice.answer) {
        (Ask::Hint, Answer::Wins(route)) => {
            advice.reason = only_winner(question.rules, &board, &route.0);
        }
        (Ask::Hint | Ask::Solution, Answer::NoRoute) => {
            advice.hopeless = is_hopeless(question.rules, &board);
            advice.way_back = last_winnable(question).map(WayBack::new);
        }
        _ => {}
    }
    advice
}

impl WayBack {
    fn new((keep, route): (usize, Vec<Step>)) -> Self {
        let route = Route(route);
        Self { keep, route }
    }
}
