//! Makes one game of two copies of a puzzle. No clock has a say, and neither has their order.

use std::cmp::Reverse;

use super::Save;
use crate::{
    game::{Finish, Game},
    modes::Start,
};

/// The further of two games, with the best win of either.
pub(super) fn merge(a: &Game, b: &Game) -> Game {
    let (kept, other) = if is_ahead(b, a) { (b, a) } else { (a, b) };
    let mut game = kept.clone();
    if game.attempt.id == other.attempt.id && !game.is_won() {
        let attempt = &mut game.attempt;
        attempt.hints = attempt.hints.max(other.attempt.hints);
        attempt.elapsed_ms = attempt.elapsed_ms.max(other.attempt.elapsed_ms);
        attempt.rewound |= other.attempt.rewound;
    }
    keep_better_win(&mut game, other);
    game
}

/// Whether keeping one game gives up steps of an unfinished other.
pub(super) fn lines_differ(a: &Game, b: &Game) -> bool {
    let is_given_up = |game: &Game, other| !game.is_won() && is_ahead(other, game);
    a.run.stage == b.run.stage && !share_a_line(a, b) && (is_given_up(a, b) || is_given_up(b, a))
}

/// `game` as the first release rewrote it, with what that release dropped from `earlier`.
pub(super) fn with_dropped_fields(mut game: Game, earlier: &Game) -> Game {
    if game.history.start() != earlier.history.start() {
        return game;
    }
    // The attempt that a line belongs to is the shelved one, while there is one.
    let owner = |game: &Game| game.shelved.as_ref().unwrap_or(&game.attempt).id.clone();
    if owner(&game) == owner(earlier) {
        let steps = game.history.steps().iter().zip(earlier.history.steps());
        game.timeline = earlier.timeline.clone();
        let shared = steps.take_while(|(a, b)| a == b).count();
        game.timeline.pace.truncate(shared);
        game.earlier_hints = earlier.earlier_hints;
        game.best.clone_from(&earlier.best);
    } else if game.attempt.replay {
        game.earlier_hints = earlier.hints();
        keep_better_win(&mut game, earlier);
    } else {
        // It had pruned the save, and so began afresh.
        return merge(&game, earlier);
    }
    game
}

fn is_ahead(a: &Game, b: &Game) -> bool {
    if a.run.stage != b.run.stage {
        return a.run.stage > b.run.stage;
    }
    if plays_again_after(a, b) || plays_again_after(b, a) {
        return b.is_won();
    }
    let on_one_line = share_a_line(a, b);
    let progress = |game: &Game| {
        let (line, played) = (game.history.steps().len(), game.history.position());
        (
            game.is_won()
                .then(|| (game.stars(), game.score(), Reverse(game.attempt.elapsed_ms))),
            game.history.ends_cleared(),
            game.best.is_some(),
            if on_one_line { line } else { played },
            (line, played),
            game.timeline.hinted_at.len() + game.timeline.undone_at.len(),
            tie_breaker(game),
        )
    };
    progress(a) > progress(b)
}

/// What a merge may raise comes last, so that merging again breaks the tie the same way.
fn tie_breaker(game: &Game) -> (String, String) {
    let mut bare = game.clone();
    let attempt = &mut bare.attempt;
    (attempt.hints, attempt.elapsed_ms, attempt.rewound) = (0, 0, false);
    bare.best = None;
    (Save::of(&bare, 0).to_json(), Save::of(game, 0).to_json())
}

/// Whether `game` is a later attempt in progress, which already holds all that `won` has to give.
fn plays_again_after(game: &Game, won: &Game) -> bool {
    let best = game.best.as_ref().map(|best| &best.attempt);
    let mut earlier = game.shelved.iter().chain(best);
    won.is_won()
        && !game.is_won()
        && !game.history.steps().is_empty()
        && earlier.any(|attempt| *attempt == won.attempt)
        && better_win(game, won).is_none()
}

fn share_a_line(a: &Game, b: &Game) -> bool {
    let (a, b) = (a.history.steps(), b.history.steps());
    a.starts_with(b) || b.starts_with(a)
}

fn keep_better_win(game: &mut Game, other: &Game) {
    if let Some(win) = better_win(game, other) {
        game.best = Some(win);
    }
}

/// The best win of `other`, if `game` has none as good.
fn better_win(game: &Game, other: &Game) -> Option<Finish> {
    let worth = |finish: Option<Finish>| {
        let won = game.at_finish(finish?)?;
        Some((won.stars(), Reverse(won.attempt.elapsed_ms)))
    };
    // Each stage is another board, so a run has no best line to keep.
    let offered = other
        .best_finish()
        .filter(|_| game.mode().start != Start::Run);
    offered.filter(|it| worth(Some(it.clone())) > worth(game.best_finish()))
}
