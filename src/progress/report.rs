use std::cmp::Reverse;

use super::{Date, Feat, Feats};

/// Among a win's signals, says that the device which played it knew of no earlier attempt.
const FIRST_ATTEMPT: Feat = Feat::new(15);

/// The result contract: what a game says about one attempt. It publishes a report at the first
/// selection, and others with the same id at the first step or hint and at the end.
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
    /// 0 while the attempt [is untried](Self::is_untried) or [lost](Self::is_lost).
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
    /// Whether this is a better report of an attempt than `other`. A win beats a start. Of two wins
    /// the better has fewer moves, then more feats, then less time, and of two starts the one that
    /// tells of more. The order is total, so it ranks any reports the same in whatever order they come.
    pub fn supersedes(&self, other: &Self) -> bool {
        let rank = |it: &Self| {
            let won = it.win.map(|win| {
                let feats = win.signals.with(FIRST_ATTEMPT).0.count_ones();
                (Reverse(it.moves), feats, Reverse((it.duration_ms, win.at)))
            });
            (won, !it.is_untried(), it.hints, it.duration_ms)
        };
        let by_line = || self.to_line().cmp(&other.to_line());
        rank(self).cmp(&rank(other)).then_with(by_line).is_gt()
    }

    /// Whether the attempt ended with no pair and no Add left.
    pub fn is_lost(&self) -> bool {
        self.rows == 0 && self.moves > 0 && self.win.is_none()
    }

    /// Whether both are attempts at one puzzle. A report that names no puzzle stands for its game.
    pub(crate) fn has_puzzle_of(&self, other: &Self) -> bool {
        [&self.game, &self.size, &self.difficulty, &self.puzzle]
            == [&other.game, &other.size, &other.difficulty, &other.puzzle]
    }

    /// Makes it final that a win is a first attempt's, unless it is a replay's.
    pub(crate) fn settle(&mut self) {
        if let Some(win) = &mut self.win {
            win.signals = win.signals.with_if(FIRST_ATTEMPT, !self.replay);
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        (self.win).is_some_and(|win| win.signals.contains(FIRST_ATTEMPT))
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
