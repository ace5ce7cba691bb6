use super::Feat;

/// All that this layer knows about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordSpec {
    pub code: &'static str,
    /// Empty if the game has no choice of size. Its reports then have an empty size.
    pub sizes: &'static [&'static str],
    /// Empty if the game has no choice of difficulty, likewise.
    pub difficulties: &'static [&'static str],
    /// It has a clock, so it has time records.
    pub timed: bool,
    /// Fewest Adds is a record.
    pub adds_record: bool,
    /// Fewest moves is a record.
    pub moves_record: bool,
    /// Its puzzles are named by dates, and fill the calendar.
    pub dated: bool,
    pub goals: &'static [Goal],
}

/// An achievement on offer. Games that declare the same goal pool their wins toward it, over the
/// sizes and difficulties of the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub code: &'static str,
    pub requires: Requirement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    /// A win on every size.
    EverySize,
    /// A win at every difficulty.
    EveryDifficulty,
    /// A win on every size at every difficulty.
    EveryVariant,
    /// One win with this feat.
    Signal(Feat),
    /// A streak of this many days in the calendar.
    Streak(u32),
}

impl RecordSpec {
    /// The number of cells in sizes × difficulties. A game with neither has one.
    pub fn variants(&self) -> usize {
        self.sizes.len().max(1) * self.difficulties.len().max(1)
    }

    /// Where a variant lies among the cells, size by size.
    pub(super) fn variant(&self, size: &str, difficulty: &str) -> Option<usize> {
        let first = position(self.sizes, size)? * self.difficulties.len().max(1);
        Some(first + position(self.difficulties, difficulty)?)
    }
}

/// An empty list of choices has the empty code as its only one.
pub(super) fn position(choices: &[&str], code: &str) -> Option<usize> {
    if choices.is_empty() && code.is_empty() {
        return Some(0);
    }
    choices.iter().position(|&choice| choice == code)
}
