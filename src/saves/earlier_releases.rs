//! Makes good what earlier releases did not write: the fields that the first drops from a save, and
//! the lineage that neither knew.

use super::merge::{Lines, compare_progress};
use crate::{game::Game, progress::Report};

/// `game` as the first release rewrote it, with what that release dropped from `earlier`.
pub(super) fn with_dropped_fields(mut game: Game, earlier: &Game) -> Game {
    if game.history.start() != earlier.history.start() {
        return game;
    }
    if owner(&game) == owner(earlier) {
        let steps = game.history.steps().iter().zip(earlier.history.steps());
        game.timeline = earlier.timeline.clone();
        let shared = steps.take_while(|(a, b)| a == b).count();
        game.timeline.pace.truncate(shared);
        game.earlier_hints = earlier.earlier_hints;
    } else if game.attempt.replay {
        game.earlier_hints = earlier.hints();
    } else if compare_progress(earlier, &game).is_gt() {
        // It had pruned the save, and so began afresh.
        return earlier.clone();
    }
    for win in earlier.best.iter().chain(&earlier.best_finish()) {
        game.keep_win(win);
    }
    game
}

impl Lines {
    /// These lines, with what their device can tell of an older line that has no lineage. `result`
    /// gives that device's result of an attempt.
    ///
    /// A line that is surely an old copy becomes an ancestor. One that may have been played on
    /// elsewhere is kept, but does not stand.
    pub(super) fn placing(&self, other: &Self, result: &dyn Fn(&str) -> Option<Report>) -> Self {
        let mut placed = self.clone();
        let (line, old_line) = (self.standing(), other.standing());
        let is_open_question = old_line.stamp.version.is_untraced()
            && old_line.played_at < line.played_at
            && !self.has_seen(old_line)
            && !other.has_seen(line);
        let (game, old) = (&line.game, &old_line.game);
        if !is_open_question || (old.is_won() && old.attempt.id == game.attempt.id) {
            return placed;
        }

        let (known, is_one_attempt) = (result(owner(old)), owner(old) == owner(game));
        let is_continued = is_one_attempt && game.history.steps().starts_with(old.history.steps());
        let was_won = known.as_ref().is_some_and(|it| it.win.is_some())
            || (game.best_finish()).is_some_and(|win| win.attempt.id == owner(old));
        let was_left = if is_one_attempt {
            game.attempt.rewound
        } else {
            known.is_some() || game.attempt.replay
        };
        if is_continued || was_won || (was_left && old.is_lost()) {
            placed.succeed(old_line);
        } else if was_left && !old.is_won() {
            placed.outrank(old_line);
        }
        placed
    }
}

/// The attempt that a line belongs to is the shelved one, while there is one.
fn owner(game: &Game) -> &str {
    &game.shelved.as_ref().unwrap_or(&game.attempt).id
}
