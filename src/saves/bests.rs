//! Figures that only rise, and the current streak of studies.

use serde::{Deserialize, Serialize};

use super::{
    SavedData,
    format::{self, VERSION},
    names::{BEST, STREAK, TEN_BEST},
};
use crate::{
    game::Game,
    modes::{self, Mode, Start},
};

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

/// Ordered so that the later is the greater.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Streak {
    changed_at: u64,
    length: u32,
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
        let changed_at = unix_ms.max(self.streak().changed_at.saturating_add(1));
        self.merge_streak(Streak { changed_at, length });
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
        names.sort_unstable();
        let named = |name: &String| (name[BEST.len()..].to_owned(), self.best_named(name));
        names.iter().map(named).collect()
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

    /// Returns false if the storage did not take it.
    pub(super) fn merge_streak(&mut self, streak: Streak) -> bool {
        streak <= self.streak() || self.write_value(STREAK, streak)
    }

    fn best_named(&self, name: &str) -> u32 {
        self.read(name).map_or(0, |best: StoredBest| best.score)
    }
}
