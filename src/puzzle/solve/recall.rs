//! Answers that need no search.

use super::question::{cost, families_are_even};
use super::{Answer, Ask, Question};
use crate::puzzle::{Route, Step, adds_in, clears};

/// What is left of the best known route, if it still wins after the steps played.
///
/// A route with Adds is recalled only where no search could change its next step for the better.
/// Elsewhere it may hold the player's own mistake, since undone, which a hint must not repeat.
pub fn recall(question: &Question) -> Option<Answer> {
    let rest = best_remainder(question)?;
    let board = question.board_after(question.played())?;
    let stands = match (question.ask, adds_in(&rest)) {
        (_, 0) => true,
        (Ask::Check, _) => false,
        (Ask::Hint, _) if rest.first() == Some(&Step::Add) => true,
        (_, adds) => adds == 1 && !families_are_even(&board),
    };
    stands.then_some(Answer::Wins(Route(rest)))
}

/// The most played steps after which a known route clears the board without a further Add.
pub(super) fn last_known_clearable(question: &Question) -> Option<usize> {
    let played = question.played();
    let last_on = |route: &Route| {
        let shared = played.iter().take_while(|step| route.0.contains(step));
        let played = &played[..shared.count()];
        let rest = winning_remainder(question, played, route)?;
        (adds_in(&rest) == 0).then_some(played.len())
    };
    question.known.iter().filter_map(last_on).max()
}

pub(super) fn best_remainder(question: &Question) -> Option<Vec<Step>> {
    let remainder = |route| winning_remainder(question, question.played(), route);
    let remainders = question.known.iter().filter_map(remainder);
    remainders.min_by_key(|rest| cost(rest))
}

/// Moves commute, so the steps may have been played in another order than the route's.
fn winning_remainder(question: &Question, played: &[Step], route: &Route) -> Option<Vec<Step>> {
    let mut rest = route.0.clone();
    for step in played {
        rest.remove(rest.iter().position(|other| other == step)?);
    }
    clears(question.rules, &question.board_after(played)?, &rest).then_some(rest)
}
