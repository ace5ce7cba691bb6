//! The name of every entry. Its storage key is [`NAMESPACE`] and the name.

use crate::link::Puzzle;

/// Other sites may share the origin.
pub const NAMESPACE: &str = "number-match:";

// Each game, result and best has an entry of its own, so two tabs never overwrite each other's.
/// Every save. The first release does not look here.
pub(super) const SAVE: &str = "save:";
/// The saves that the first release can play. It may rewrite or prune them.
pub(super) const SHARED_SAVE: &str = "game:";
pub(super) const LINEAGE: &str = "lineage:";
pub(super) const LEASE: &str = "open:";
pub(super) const RESULT: &str = "r:";
pub(super) const BEST: &str = "best:";

pub(super) const TEN_BEST: &str = "best-score";
pub(super) const STREAK: &str = "study-streak";
pub(super) const MISTAKES: &str = "mistakes";
/// An earlier release rewrites [`MISTAKES`] without the fields that it does not know.
pub(super) const MISTAKES_COPY: &str = "mistakes-copy";
pub(super) const LAST: &str = "last";
pub(super) const DRAFT: &str = "draft";
pub(super) const SOLUTIONS: &str = "solutions";
pub(super) const SETTINGS: &str = "settings";
/// The first release rewrites [`SETTINGS`] without the fields that it does not know.
pub(super) const SETTINGS_COPY: &str = "settings-copy";

/// What a storage key is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Games,
    Results,
    /// Bests, the streak of studies and mistakes.
    Records,
    Settings,
}

impl Topic {
    /// `None` for a key that nothing on screen follows. It reads no storage.
    pub fn of_key(key: &str) -> Option<Self> {
        let name = key.strip_prefix(NAMESPACE)?;
        match name.split_inclusive(':').next()? {
            RESULT => Some(Self::Results),
            SAVE | SHARED_SAVE | LAST => Some(Self::Games),
            BEST | TEN_BEST | STREAK | MISTAKES => Some(Self::Records),
            SETTINGS | SETTINGS_COPY => Some(Self::Settings),
            _ => None,
        }
    }
}

/// What follows the prefix in the names of a puzzle's entries: its query, without the `?`.
pub(super) fn of_puzzle(puzzle: &Puzzle) -> String {
    puzzle.query().split_off(1)
}
