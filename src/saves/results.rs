//! One result for each attempt.

use super::{SavedData, names::RESULT};
use crate::{
    game::Game,
    progress::{LineError, Report},
};

impl Game {
    /// Whether the attempt has gone beyond selecting a cell.
    pub(crate) fn is_tried(&self) -> bool {
        !self.history.steps().is_empty() || self.attempt.hints > 0
    }
}

impl SavedData {
    /// Every readable result, in no order.
    pub fn reports(&self) -> Vec<Report> {
        let read = |name: &String| self.result(&name[RESULT.len()..])?.ok();
        self.storage.names(RESULT).iter().filter_map(read).collect()
    }

    /// Keeps a report unless its attempt already has a better one.
    pub(crate) fn publish(&mut self, report: &Report) {
        if self.is_news(report) {
            self.storage.set(&name(&report.id), report.to_line());
        }
    }

    /// Removes an attempt's result, unless it is a win.
    pub(crate) fn withdraw(&mut self, id: &str) {
        if matches!(self.result(id), Some(Ok(Report { win: None, .. }))) {
            self.storage.remove(&name(id));
        }
    }

    /// The first release's result does not say that an attempt is untried, so its game must, before
    /// a merge replaces it.
    pub(super) fn mark_if_untried(&mut self, game: &Game) {
        if !game.is_tried()
            && let Some(Ok(mut report)) = self.result(&game.attempt.id)
        {
            report.mark_untried();
            self.try_store_result(&report);
        }
    }

    pub(super) fn try_store_result(&mut self, report: &Report) -> bool {
        self.storage.try_set(&name(&report.id), &report.to_line())
    }

    pub(super) fn is_news(&self, report: &Report) -> bool {
        match self.result(&report.id) {
            Some(Ok(known)) => report.supersedes(&known),
            Some(Err(LineError::Newer)) => false,
            Some(Err(LineError::Damaged)) | None => true,
        }
    }

    pub(super) fn result(&self, id: &str) -> Option<Result<Report, LineError>> {
        Some(Report::from_line(id, &self.storage.get(&name(id))?))
    }
}

fn name(id: &str) -> String {
    [RESULT, id].concat()
}
