use std::cmp::Reverse;

use super::{Date, Feats};

/// The result contract: what a game says about one attempt. It publishes a report at the first
/// selection, and others with the same id at the first step or hint and at the win.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Names the attempt: 1 to 32 lower-case ASCII letters and digits.
    pub id: String,
    pub game: String,
    /// Empty where the game has no sizes.
    pub size: String,
    /// Empty where the game has no difficulties.
    pub difficulty: String,
    /// The seed or the date. Empty where the game always starts from the same board.
    pub puzzle: String,
    pub columns: u32,
    pub start_rows: u32,
    /// 0 while the attempt [is untried](Self::is_untried).
    pub rows: u32,
    pub moves: u32,
    pub hints: u32,
    pub adds: u32,
    pub duration_ms: u32,
    /// The game knows that the player has tried this puzzle before.
    pub replay: bool,
    /// Unix seconds.
    pub started_at: u32,
    pub win: Option<Win>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// Unix seconds.
    pub at: u32,
    /// The player's local date.
    pub on: Date,
    pub signals: Feats,
}

impl Report {
    /// Whether to keep this report in place of another of the same attempt. A win beats a start, the
    /// first win is final, and of two starts the longer played is kept. The order is total, so the
    /// outcome of a merge depends on neither its order nor how often it is repeated.
    pub fn supersedes(&self, other: &Self) -> bool {
        let rank = |report: &Self| {
            let won = report.win.map(|win| Reverse(win.at));
            (
                won,
                !report.is_untried(),
                report.duration_ms,
                report.to_line(),
            )
        };
        rank(self) > rank(other)
    }

    /// Whether the player has only selected a cell. No moves is no proof of that: the first release
    /// wrote nothing between the first selection and the win.
    pub fn is_untried(&self) -> bool {
        self.rows == 0 && self.moves == 0 && self.win.is_none()
    }

    /// Says that the player has only selected a cell, unless the report shows more.
    pub(crate) fn mark_untried(&mut self) {
        if self.moves == 0 && self.win.is_none() {
            self.rows = 0;
        }
    }

    /// When the attempt was won, or else started, in Unix seconds.
    pub fn latest_at(&self) -> u32 {
        self.win.map_or(self.started_at, |win| win.at)
    }
}
