//! What a save descends from, and the other lines of its puzzle that wait beside it.
//!
//! It has an entry of its own, because earlier releases rewrite a save without the fields that they
//! do not know.

use serde::{Deserialize, Serialize};

use super::Save;

/// Names one state of one game: a sitting, and how many times it had saved. A sitting is an unbroken
/// spell of play in one tab, so its states descend from each other in the order of their counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Version(u32, u32);

/// A set of versions that holds the ancestors of each: the latest of every sitting, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Seen(Vec<Version>);

/// What a merge knows of a line besides its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub version: Version,
    /// Higher than that of any line which the player has played on in preference to this one.
    pub precedence: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Lineage {
    /// The fingerprint of the save that this was written for.
    of: u32,
    pub stamp: Stamp,
    pub seen: Seen,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<(Stamp, Save)>,
}

impl Version {
    /// A save that an earlier release wrote has no sitting, and is named by what it holds.
    fn of_untraced(save: &Save) -> Self {
        Self(save.fingerprint(), 0)
    }

    pub fn is_untraced(self) -> bool {
        self.1 == 0
    }
}

impl Seen {
    pub fn contains(&self, Version(sitting, count): Version) -> bool {
        self.latest(sitting).is_some_and(|latest| count <= latest)
    }

    pub fn insert(&mut self, version: Version) {
        match self.find(version.0) {
            Ok(place) => self.0[place] = version.max(self.0[place]),
            Err(place) => self.0.insert(place, version),
        }
    }

    pub fn extend(&mut self, other: &Self) {
        for &version in &other.0 {
            self.insert(version);
        }
    }

    fn latest(&self, sitting: u32) -> Option<u32> {
        Some(self.0[self.find(sitting).ok()?].1)
    }

    fn find(&self, sitting: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&sitting, |it| it.0)
    }
}

impl Lineage {
    pub fn new(save: &Save, stamp: Stamp, seen: Seen, others: Vec<(Stamp, Save)>) -> Self {
        Self {
            of: save.fingerprint(),
            stamp,
            seen,
            others,
        }
    }

    pub fn describes(&self, save: &Save) -> bool {
        self.of == save.fingerprint()
    }

    /// The lineage of `save`, given the one that was `found` beside it. A lineage is never stored
    /// ahead of its save, so one that describes another was left by an earlier release playing on.
    pub fn of_save(save: &Save, found: Option<Self>) -> Self {
        let mut lineage = found.unwrap_or_default();
        if !lineage.describes(save) {
            lineage.advance(save, Version::of_untraced(save));
        }
        lineage
    }

    /// Notes that play has led on to `save`. The sitting goes on if `last_played`, which this tab
    /// wrote, is still the present version.
    pub fn play_on(&mut self, save: &Save, last_played: Option<Version>, entropy: u64) {
        let sitting = match last_played {
            Some(version) if version == self.stamp.version => version.0,
            _ => (entropy ^ (entropy >> 32)) as u32,
        };
        let count = self.seen.latest(sitting).unwrap_or(0).saturating_add(1);
        self.advance(save, Version(sitting, count));
    }

    pub fn is_sound(&self) -> bool {
        let is_seen = |stamp: &Stamp| self.seen.contains(stamp.version);
        self.seen.0.is_sorted_by(|a, b| a.0 < b.0)
            && is_seen(&self.stamp)
            && self.others.iter().all(|(stamp, _)| is_seen(stamp))
    }

    fn advance(&mut self, save: &Save, version: Version) {
        self.of = save.fingerprint();
        self.stamp.version = version;
        self.seen.insert(version);
        for (other, _) in &self.others {
            let above = other.precedence.saturating_add(1);
            self.stamp.precedence = self.stamp.precedence.max(above);
        }
    }
}
