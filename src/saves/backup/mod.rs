//! One file with all games, results, bests, mistakes and settings, and how it is merged back in.

mod import;
mod read;

pub use import::{ImportReport, ImportSummary, Merged};
use serde::{Deserialize, Serialize};

use super::{
    Mistake, Save, SavedData, Settings,
    bests::Streak,
    format::{self, Unreadable, VERSION},
    merge::Lines,
};
use crate::progress::Report;

pub const MAX_BYTES: usize = 10 * 1024 * 1024;
const FORMAT: &str = "number-match-backup";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File<S, G, R, M> {
    format: String,
    version: u32,
    settings: S,
    /// Number Match 10's.
    best_score: u32,
    games: Vec<G>,
    /// The games that the first release would refuse or misread.
    #[serde(default = "Vec::new")]
    more_games: Vec<G>,
    /// Each is an attempt's id, a space, and its line.
    results: Vec<R>,
    #[serde(default)]
    bests: Vec<(String, u32)>,
    #[serde(default)]
    study_streak: Streak,
    #[serde(default = "Vec::new")]
    mistakes: Vec<M>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    /// Not one of our backups.
    Foreign,
    Truncated,
    Damaged,
    Newer,
}

/// Why a file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub cause: BackupError,
    /// The first entry at fault, unless the file as a whole is.
    pub entry: Option<Entry>,
}

/// A part of a backup. Numbers count from 1, in the order of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Settings,
    Bests,
    Game(usize),
    Result(usize),
    Mistake(usize),
}

/// A backup of which every part has been checked, so that a refused file changes nothing.
pub struct Backup {
    settings: Settings,
    ten_best: u32,
    bests: Vec<(String, u32)>,
    streak: Streak,
    games: Vec<Lines>,
    reports: Vec<Report>,
    mistakes: Vec<Mistake>,
}

impl From<Unreadable> for BackupError {
    fn from(cause: Unreadable) -> Self {
        match cause {
            Unreadable::Damaged => Self::Damaged,
            Unreadable::Newer => Self::Newer,
        }
    }
}

impl From<BackupError> for Refusal {
    fn from(cause: BackupError) -> Self {
        Self { cause, entry: None }
    }
}

pub fn export(saved: &SavedData) -> String {
    let entry = |report: &Report| format!("{} {}", report.id, report.to_line());
    let with_lineage = |(save, game)| {
        let (mut save, lineage) = saved.lines_beside(&save, game)?.write();
        save.lineage = Some(lineage);
        Some(save)
    };
    let saves = saved.games().into_iter().filter_map(with_lineage);
    let (games, more_games) = saves.partition(Save::first_release_can_play);
    let json = format::encode(&File {
        format: FORMAT.to_owned(),
        version: VERSION,
        settings: saved.settings(),
        best_score: saved.best_score(),
        games,
        more_games,
        results: saved.reports().iter().map(entry).collect(),
        bests: saved.named_bests(),
        study_streak: saved.streak(),
        mistakes: saved.mistakes(),
    });
    // A seed may hold this mark, which written out would read as damage.
    json.replace(char::REPLACEMENT_CHARACTER, "\\ufffd")
}
