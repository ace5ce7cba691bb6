//! Figures that only rise, and the current streak of studies.

use serde::{Deserialize, Serialize};

use super::{
    SavedData,
    format::{self, VERSION},
    names::{BEST, RESULT, STREAK, TEN_BEST},
    saved_data::encode_value,
};
use crate::{
    game::Game,
    modes::{self, Mode, Start},
    order,
};

const MAX_TEN_SCORE: u32 = 300;
pub(super) const MAX_BESTS: usize = 100;
const MAX_NAME_BYTES: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// The highest [`Game::ranked_score`].
    Score(&'static Mode),
    /// The furthest stage reached in a run.
    Stage,
    StudyStreak,
}

#[derive(Serialize, Deserialize)]
struct StoredBest {
    version: u32,
    score: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Streak {
    changed_at: u64,
    length: u32,
}

impl Streak {
    /// A change comes after the one that it replaces, whatever the clock says.
    fn changed_to(self, length: u32, unix_ms: u64) -> Self {
        let changed_at = unix_ms.max(self.changed_at.saturating_add(1));
        Self { changed_at, length }
    }
}

impl Best {
    fn name(self) -> String {
        match self {
            Self::Score(mode) if *mode == modes::TEN => TEN_BEST.to_owned(),
            Self::Score(mode) => [BEST, "score-", mode.code].concat(),
            Self::Stage => [BEST, "stage"].concat(),
            Self::StudyStreak => [BEST, "study-streak"].concat(),
        }
    }
}

impl SavedData {
    /// 0 until there is one.
    pub fn best(&self, best: Best) -> u32 {
        self.best_named(&best.name())
    }

    /// Number Match 10's.
    pub fn best_score(&self) -> u32 {
        self.best(Best::Score(&modes::TEN))
    }

    pub fn study_streak(&self) -> u32 {
        self.streak().length
    }

    /// It raises [`Best::StudyStreak`] too.
    pub fn set_study_streak(&mut self, length: u32, unix_ms: u64) {
        self.write_value(STREAK, self.streak().changed_to(length, unix_ms));
        self.raise(&Best::StudyStreak.name(), length);
    }

    /// Sets the streak that an attempt has led to. It is stored only after that attempt's result,
    /// so a tab that reads it can tell that the study has been counted.
    pub(crate) fn count_study(&mut self, attempt_id: &str, length: u32, unix_ms: u64) {
        let streak = encode_value(self.streak().changed_to(length, unix_ms));
        (self.storage).set_after([RESULT, attempt_id].concat(), STREAK, streak);
        self.raise(&Best::StudyStreak.name(), length);
    }

    pub(crate) fn raise_bests(&mut self, game: &Game) {
        if let Some(score) = game.ranked_score() {
            self.raise(&Best::Score(game.mode()).name(), score);
        }
        if game.mode().start == Start::Run {
            self.raise(&Best::Stage.name(), game.run().stage);
        }
    }

    /// Every best but Number Match 10's, each by the last part of its entry's name.
    pub(super) fn named_bests(&self) -> Vec<(String, u32)> {
        let mut names = self.storage.names(BEST);
        order::sort_by(&mut names, Ord::cmp);
        let named = |name: &String| (name[BEST.len()..].to_owned(), self.best_named(name));
        let bests = names.iter().map(named).filter(|(_, best)| *best > 0);
        bests.take(MAX_BESTS).collect()
    }

    /// Returns false if the storage did not take it.
    pub(super) fn raise(&mut self, name: &str, score: u32) -> bool {
        let version = VERSION;
        score <= self.best_named(name)
            || (self.storage).set(name, format::encode(&StoredBest { version, score }))
    }

    pub(super) fn streak(&self) -> Streak {
        self.read_value(STREAK).unwrap_or_default()
    }

    /// The longer streak stands, unless the other is an old state of this one: changed earlier, and
    /// by no study that is new here. Returns false if the storage did not take it.
    pub(super) fn merge_streak(&mut self, other: Streak, has_new_studies: bool) -> bool {
        let ours = self.streak();
        let joined = Streak {
            changed_at: ours.changed_at.max(other.changed_at),
            length: ours.length.max(other.length),
        };
        let is_old = other.changed_at < ours.changed_at && !has_new_studies;
        is_old || joined == ours || self.write_value(STREAK, joined)
    }

    /// One that no backup could hold is damaged, and so counts as missing.
    fn best_named(&self, name: &str) -> u32 {
        let score = self.read(name).map(|best: StoredBest| best.score);
        score.filter(|&it| is_sound(name, it)).unwrap_or(0)
    }
}

/// Whether the entry of this name is a best, and may hold this figure.
pub(super) fn is_sound(name: &str, score: u32) -> bool {
    let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    match name.strip_prefix(BEST) {
        Some(rest) => rest.len() <= MAX_NAME_BYTES && rest.bytes().all(allowed),
        None => score <= MAX_TEN_SCORE,
    }
}
