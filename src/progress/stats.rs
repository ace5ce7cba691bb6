use super::Marks;
use super::ledger::MarkedReport;

/// The figures of a set of attempts. A record is `None` until a win sets it, and always in a game
/// that does not keep it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub started: u32,
    pub won: u32,
    /// Hinted wins and replays are left out.
    pub best_ms: Option<u32>,
    /// Hinted wins and replays are left out.
    pub median_ms: Option<u32>,
    pub fewest_adds: Option<u32>,
    /// Counts only games that keep a record of Adds.
    pub wins_without_add: u32,
    pub fewest_moves: Option<u32>,
    /// The latest timed wins, marked ones too, oldest first.
    pub recent_times: Vec<RecentTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecentTime {
    /// Unix seconds.
    pub at: u32,
    pub duration_ms: u32,
    pub marks: Marks,
}

impl Stats {
    pub const RECENT_TIMES: usize = 20;

    /// Takes attempts newest first. The median is set apart from this.
    pub(super) fn count(&mut self, attempt: &MarkedReport) {
        let MarkedReport { report, game, .. } = attempt;
        let is_game = !report.is_other_finish();
        self.started += u32::from(is_game);
        let Some(win) = report.win else { return };
        self.won += u32::from(is_game);
        if let Some(duration_ms) = attempt.ranked_ms() {
            lower(&mut self.best_ms, duration_ms);
        }
        if game.adds_record {
            lower(&mut self.fewest_adds, report.adds);
            self.wins_without_add += u32::from(is_game && report.adds == 0);
        }
        if game.moves_record {
            lower(&mut self.fewest_moves, report.moves);
        }
        if is_game && game.timed && self.recent_times.len() < Self::RECENT_TIMES {
            let time = RecentTime {
                at: win.at,
                duration_ms: report.duration_ms,
                marks: attempt.marks,
            };
            self.recent_times.insert(0, time);
        }
    }
}

fn lower(record: &mut Option<u32>, value: u32) {
    *record = Some(record.map_or(value, |best| best.min(value)));
}

pub(super) fn median(sorted: &[u32]) -> Option<u32> {
    let upper = *sorted.get(sorted.len() / 2)?;
    Some(upper.midpoint(sorted[(sorted.len() - 1) / 2]))
}
