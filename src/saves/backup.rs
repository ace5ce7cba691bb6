//! One file with all games, results and settings, and how it is merged back in.

use serde::{Deserialize, Serialize};

use super::{
    Save, SavedData, Settings,
    format::{self, Header, Unreadable, VERSION},
};
use crate::{
    game::Game,
    progress::{LineError, Report},
};

pub const MAX_BYTES: usize = 10 * 1024 * 1024;
const FORMAT: &str = "number-match-backup";
const MAX_SCORE: u32 = 300;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    format: String,
    version: u32,
    settings: Settings,
    best_score: u32,
    games: Vec<Save>,
    /// Each is an attempt's id, a space, and its line.
    results: Vec<String>,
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

impl From<Unreadable> for BackupError {
    fn from(cause: Unreadable) -> Self {
        match cause {
            Unreadable::Damaged => Self::Damaged,
            Unreadable::Newer => Self::Newer,
        }
    }
}

/// A backup of which every part has been checked, so that a refused file changes nothing.
pub struct Backup {
    settings: Settings,
    best_score: u32,
    games: Vec<(Save, Game)>,
    reports: Vec<Report>,
}

/// How many entries a merge added or brought up to date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub games: u32,
    pub results: u32,
}

pub fn export(saved: &mut SavedData) -> String {
    let entry = |report: &Report| format!("{} {}", report.id, report.to_line());
    format::encode(&File {
        format: FORMAT.to_owned(),
        version: VERSION,
        settings: saved.settings(),
        best_score: saved.best_score(),
        games: saved.games().into_iter().map(|(save, _)| save).collect(),
        results: saved.reports().iter().map(entry).collect(),
    })
}

impl Backup {
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = decode_text(bytes);
        let json = text.trim_start_matches('\u{feff}');
        let is_ours = json.contains(FORMAT);
        match serde_json::from_str::<Header>(json) {
            Ok(header) if header.format == FORMAT => format::check_version(header.version)?,
            Err(error) if error.is_eof() && (is_ours || json.len() < FORMAT.len() * 2) => {
                return Err(BackupError::Truncated);
            }
            Err(_) if is_ours => return Err(BackupError::Damaged),
            _ => return Err(BackupError::Foreign),
        }
        let file: File = serde_json::from_str(json).map_err(|_| BackupError::Damaged)?;
        format::check_version(file.settings.version)?;
        // The replacement mark is what an editor or a wrong encoding leaves of a lost character.
        if file.best_score > MAX_SCORE || (json.contains('\u{fffd}') && !is_unicode(bytes)) {
            return Err(BackupError::Damaged);
        }
        let restore = |save: Save| save.restore().map(|game| (save, game));
        Ok(Self {
            settings: file.settings,
            best_score: file.best_score,
            games: file
                .games
                .into_iter()
                .map(restore)
                .collect::<Result<_, _>>()?,
            reports: file
                .results
                .iter()
                .map(|entry| report(entry))
                .collect::<Result<_, _>>()?,
        })
    }

    /// Keeps the better of each pair of entries, so merging twice changes nothing.
    pub(crate) fn merge_into(&self, saved: &mut SavedData) -> Merged {
        let mut merged = Merged::default();
        for report in &self.reports {
            merged.results += u32::from(saved.publish(report));
        }
        for (save, game) in &self.games {
            let rank = |save: &Save| (save.has_steps(), save.saved_at());
            if saved
                .game(&game.puzzle)
                .is_none_or(|(kept, _)| rank(save) > rank(&kept))
            {
                saved.store(&game.puzzle, save);
                merged.games += 1;
            }
        }
        saved.offer_score(self.best_score);
        if self.settings.changed_at > saved.settings().changed_at {
            saved.store_settings(&self.settings);
        }
        merged
    }
}

fn report(entry: &str) -> Result<Report, BackupError> {
    let (id, line) = entry.split_once(' ').ok_or(BackupError::Damaged)?;
    Report::from_line(id, line).map_err(|error| match error {
        LineError::Damaged => BackupError::Damaged,
        LineError::Newer => BackupError::Newer,
    })
}

/// How to read a code unit, if the bytes begin with the mark of Windows editors' "Unicode".
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn is_unicode(bytes: &[u8]) -> bool {
    utf16_order(bytes).is_some() || str::from_utf8(bytes).is_ok()
}

fn decode_text(bytes: &[u8]) -> String {
    let Some(unit) = utf16_order(bytes) else {
        return String::from_utf8_lossy(bytes).into_owned();
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}
