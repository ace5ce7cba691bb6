//! Answers that need no search.

use super::question::{cost, families_are_even};
use super::{Answer, Ask, Question};
use crate::puzzle::{Board, Route, Rules, Step, adds_in, clears};

/// What is left of the best known route, if it still wins after the steps played.
///
/// A route with Adds is recalled only where no search could change its next step for the better.
/// Elsewhere it may hold the player's own mistake, since undone, which a hint must not repeat.
pub fn recall(question: &Question) -> Option<Answer> {
    let rest = best_remainder(question)?;
    let board = question.board()?;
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
    let without_add = departures(question).filter(|(_, rest)| adds_in(rest) == 0);
    without_add.map(|(played, _)| played).max()
}

/// The most played steps after which a known route wins, and the rest of that route.
pub(super) fn last_known_winnable(question: &Question) -> Option<(usize, Vec<Step>)> {
    departures(question).max_by_key(|&(played, _)| played)
}

/// For each known route, how many steps were played before it was left, and what remained of it.
fn departures(question: &Question) -> impl Iterator<Item = (usize, Vec<Step>)> {
    let played = question.played();
    question.known.iter().filter_map(move |route| {
        let shared = played.iter().take_while(|step| route.0.contains(step));
        let played = &played[..shared.count()];
        Some((played.len(), winning_remainder(question, played, route)?))
    })
}

pub(super) fn best_remainder(question: &Question) -> Option<Vec<Step>> {
    let remainder = |route| winning_remainder(question, question.played(), route);
    let remainders = question.known.iter().filter_map(remainder);
    remainders.min_by_key(|rest| cost(rest))
}

pub(super) fn winning_remainder(
    question: &Question,
    played: &[Step],
    route: &Route,
) -> Option<Vec<Step>> {
    remainder(
        question.rules,
        &question.board_after(played)?,
        played,
        &route.0,
    )
}

/// `route` without the steps `played`, if that clears the `board` that they led to.
/// Moves commute, so the steps may have been played in another order than the route's.
pub fn remainder(
    rules: Rules,
    board: &Board,
    played: &[Step],
    route: &[Step],
) -> Option<Vec<Step>> {
    let mut rest = route.to_vec();
    for step in played {
        rest.remove(rest.iter().position(|other| other == step)?);
    }
    clears(rules, board, &rest).then_some(rest)
}
