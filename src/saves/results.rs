//! One result for each attempt, and any other finish of it that holds a record of its own.

use super::{SavedData, names::RESULT};
use crate::{
    game::Game,
    modes::records,
    progress::{LineError, Report},
};

impl Game {
    /// Whether the attempt has gone beyond selecting a cell.
    pub(crate) fn is_tried(&self) -> bool {
        !self.history.steps().is_empty() || self.attempt.hints > 0 || self.attempt.rewound
    }
}

impl SavedData {
    /// Every readable result, in no order.
    pub fn reports(&self) -> Vec<Report> {
        let read = |name: &String| self.result(&name[RESULT.len()..]);
        self.storage.names(RESULT).iter().filter_map(read).collect()
    }

    /// The results of every attempt at the puzzle that `report` names. It reads them all.
    pub(crate) fn reports_like(&self, report: &Report) -> Vec<Report> {
        let mut reports = self.reports();
        reports.retain(|it| it.has_puzzle_of(report));
        reports
    }

    /// Keeps a report of play on this device, unless its attempt already has a better one.
    pub(crate) fn publish(&mut self, mut report: Report) {
        // Walking a won line again decides nothing anew.
        if self.result(&report.id).is_none_or(|it| it.win.is_none()) {
            report.settle();
        }
        for (name, line) in self.writes_for(&report) {
            match line {
                Some(line) => _ = self.storage.set(&name, line),
                None => self.storage.remove(&name),
            }
        }
    }

    /// Removes an attempt's result, unless it tells of a win or of help.
    pub(crate) fn withdraw(&mut self, id: &str) {
        if (self.result(id)).is_some_and(|it| it.win.is_none() && it.hints == 0) {
            self.storage.remove(&name(id));
        }
    }

    /// The first release's result does not say that an attempt is untried, so its game must, before
    /// a merge replaces it.
    pub(super) fn mark_if_untried(&mut self, game: &Game) {
        if !game.is_tried()
            && let Some(mut report) = self.result(&game.attempt.id)
        {
            report.mark_untried();
            self.storage.try_set(&name(&report.id), &report.to_line());
        }
    }

    /// Returns whether there was room.
    pub(super) fn try_merge_result(&mut self, report: &Report) -> bool {
        let writes = self.writes_for(report);
        writes.into_iter().all(|(name, line)| match line {
            Some(line) => self.storage.try_set(&name, &line),
            None => {
                self.storage.remove(&name);
                true
            }
        })
    }

    pub(super) fn is_news(&self, report: &Report) -> bool {
        !self.writes_for(report).is_empty()
    }

    pub(super) fn result(&self, id: &str) -> Option<Report> {
        Report::from_line(id, &self.storage.get(&name(id))?).ok()
    }

    /// The entries to write, or to remove, so that the results hold all that `report` shows.
    fn writes_for(&self, report: &Report) -> Vec<(String, Option<String>)> {
        let mut known = Vec::new();
        for id in report.ids_of_finishes() {
            let line = self.storage.get(&name(&id));
            match line.map(|line| Report::from_line(&id, &line)) {
                Some(Ok(finish)) => known.push(finish),
                Some(Err(LineError::Newer)) => return Vec::new(),
                Some(Err(LineError::Damaged)) | None => break,
            }
        }
        let joined = report.join(&known, records::all());
        // The last goes first, so that a finish has its new place before it loses its old one.
        let changed = joined.iter().rev().filter(|it| !known.contains(it));
        let changed = changed.map(|it| (name(&it.id), Some(it.to_line())));
        let gone = known.iter().skip(joined.len());
        changed.chain(gone.map(|it| (name(&it.id), None))).collect()
    }
}

fn name(id: &str) -> String {
    [RESULT, id].concat()
}
