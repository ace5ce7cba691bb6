//! How the first try at each puzzle went.

use std::collections::HashMap;

use super::{RecordSpec, Report, ledger};
use crate::order;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FirstTry {
    pub puzzle: String,
    /// Unix seconds: of a success its win, and of a failure its start, which a later win leaves alone.
    pub at: u32,
    pub is_success: bool,
}

impl FirstTry {
    /// One for each named puzzle of `game` whose first try is decided, oldest first.
    ///
    /// A try fails as soon as it has had help, or another attempt has followed it. Where two
    /// devices each had a first try, a success stands.
    pub fn all(
        game: RecordSpec,
        reports: &[Report],
        is_clean_win: fn(&Report) -> bool,
    ) -> Vec<Self> {
        let games = [game];
        let mut tries: Vec<Self> = Vec::new();
        let mut places: HashMap<&str, usize> = HashMap::new();
        for attempt in ledger::attempts(&games, reports) {
            let (report, is_replay) = (attempt.report, attempt.marks.replay);
            let is_decided = report.win.is_some() || report.hints > 0 || report.replay;
            if report.puzzle.is_empty() || !is_decided {
                continue;
            }
            let is_success = !is_replay && is_clean_win(report);
            let this = Self {
                puzzle: report.puzzle.clone(),
                at: if is_success {
                    report.latest_at()
                } else {
                    report.started_at
                },
                is_success,
            };
            let place = *places.entry(&report.puzzle).or_insert(tries.len());
            match tries.get_mut(place) {
                Some(known) if this.outranks(known) => *known = this,
                Some(_) => {}
                None => tries.push(this),
            }
        }
        order::sort_by(&mut tries, |a, b| (a.at, &a.puzzle).cmp(&(b.at, &b.puzzle)));
        tries
    }

    /// A success before a failure, and then the earlier.
    fn outranks(&self, other: &Self) -> bool {
        (!self.is_success, self.at) < (!other.is_success, other.at)
    }
}
