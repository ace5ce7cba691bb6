//! What a change to the game means for its result, the streak of studies and a run's best score.

use super::Session;
use crate::{
    game::{Game, Now},
    play::Input,
    progress::Report,
};

impl Session {
    /// Whether `input` would cost the run on the board its best score.
    pub fn costs_best_score(&self, input: Input) -> bool {
        let game = self.game();
        let is_help = match input {
            Input::Undo | Input::Rewind(_) => game.can_undo(),
            Input::Redo => game.can_redo(),
            // The first stage begins the run again, and so is free.
            Input::Restart => game.run().stage > 1 && game.history().position() > 0,
            _ => false,
        };
        is_help && game.sets_best_score() && self.cover.is_none()
    }

    /// Whether the solver's help would cost the run on the board its best score.
    pub fn solver_costs_best_score(&self) -> bool {
        self.game().sets_best_score() && !self.game().is_won() && self.cover.is_none()
    }

    /// Decides, before an attempt begins, whether it is the first. Nothing revises that later.
    ///
    /// A puzzle's save may have been pruned, so this reads every result. The page calls it once the
    /// board is drawn, which spares the first tap the wait.
    pub(crate) fn settle_attempt(&mut self, now: Now) {
        let game = &mut self.play.game;
        if !std::mem::replace(&mut self.is_attempt_settled, true)
            && game.attempt.started_at.is_none()
            && !game.attempt.replay
            && let Some(start) = game.report_of_new_attempt(now)
            && !start.puzzle.is_empty()
        {
            let earlier = self.saved.reports_like(&start);
            game.attempt.replay = earlier.iter().any(|it| !it.is_untried());
        }
    }

    /// The streak grows with each study solved at the first try, and ends with a slip or a hint.
    /// `None` if it stays as it is.
    pub(super) fn study_streak_after(&self, before: &Game, now: Now) -> Option<u32> {
        let game = self.game();
        if !game.mode().is_study() || game.attempt.replay {
            None
        } else if game.was_helped() {
            (!before.was_helped()).then_some(0)
        } else {
            let report = game.report(now).filter(|it| it.win.is_some())?;
            // A study that the results show as solved has been counted, if only by another tab.
            let is_counted =
                |it: &Report| it.win.is_some() && (it.id == report.id || !report.puzzle.is_empty());
            let is_new = !self.saved.reports_like(&report).iter().any(is_counted);
            is_new.then(|| self.saved.study_streak().saturating_add(1))
        }
    }

    pub(super) fn publish(&mut self, before: &Game, now: Now) {
        let game = self.play.game();
        if milestone(game) != milestone(before)
            && let Some(mut report) = game.report(now)
        {
            if !game.is_tried() {
                report.mark_untried();
            }
            self.saved.publish(report);
        }
    }
}

/// A result is written whenever this changes.
fn milestone(game: &Game) -> (&str, [bool; 5]) {
    let (begun, tried, helped) = (game.has_begun(), game.is_tried(), game.was_helped());
    let marks = [begun, tried, helped, game.is_won(), game.is_lost()];
    (&game.attempt.id, marks)
}
