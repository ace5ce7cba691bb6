//! Checks a file, and names the part at fault.

use serde::de::DeserializeOwned;

use super::{Backup, BackupError, Entry, FORMAT, File, MAX_BYTES, Refusal};
use crate::{
    order,
    progress::{LineError, Report},
    saves::{
        Mistake, Save, Unreadable,
        bests::{self, MAX_BESTS},
        format::{self, Header},
        merge::Lines,
        names::{BEST, TEN_BEST},
        settings,
    },
};

/// Where the seed stands among the fields of a result's line.
const SEED_FIELD: usize = 4;

/// An entry that is parsed by itself, so that a fault in it can be named.
type Unparsed = Box<serde_json::value::RawValue>;
type Fold<'a> = &'a dyn Fn(&str) -> String;

impl Backup {
    /// Like [`Self::check`], but seeds are only lower-cased, and a refusal names no entry.
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        Self::check(bytes, &str::to_lowercase).map_err(|refusal| refusal.cause)
    }

    /// Like [`Self::check_text`], for a file in UTF-8 or, with a BOM, in UTF-16.
    pub fn check(bytes: &[u8], fold: &dyn Fn(&str) -> String) -> Result<Self, Refusal> {
        if bytes.len() > MAX_BYTES {
            return Err(BackupError::TooLarge.into());
        }
        Self::check_text(&encoding_rs::UTF_8.decode(bytes).0, fold)
    }

    /// `fold` lower-cases and NFC-normalises a seed, as it does for a link.
    pub(crate) fn check_text(json: &str, fold: Fold) -> Result<Self, Refusal> {
        let is_ours = json.contains(FORMAT);
        match serde_json::from_str::<Header>(json) {
            Ok(header) if header.format == FORMAT => {
                format::check_version(header.version).map_err(BackupError::from)?;
            }
            Err(error) if error.is_eof() && (is_ours || json.len() < FORMAT.len() * 2) => {
                return Err(BackupError::Truncated.into());
            }
            Err(_) if is_ours => return Err(BackupError::Damaged.into()),
            _ => return Err(BackupError::Foreign.into()),
        }
        // The replacement mark is what an editor or a wrong encoding leaves of a lost character.
        if json.contains(char::REPLACEMENT_CHARACTER) {
            return Err(BackupError::Damaged.into());
        }
        let file = serde_json::from_str(json).map_err(|_| BackupError::Damaged)?;
        Self::of_file(file, fold)
    }

    fn of_file(
        mut file: File<Unparsed, Unparsed, Unparsed, Unparsed>,
        fold: Fold,
    ) -> Result<Self, Refusal> {
        let is_sound =
            |(name, best): &(String, u32)| bests::is_sound(&[BEST, name].concat(), *best);
        if !bests::is_sound(TEN_BEST, file.best_score)
            || file.bests.len() > MAX_BESTS
            || !file.bests.iter().all(is_sound)
        {
            return Err(refusal(Entry::Bests, Unreadable::Damaged));
        }
        file.games.append(&mut file.more_games);
        let settings = settings::decode_lenient(&file.settings.to_string());
        let mut backup = Self {
            settings: settings.map_err(|cause| refusal(Entry::Settings, cause))?,
            ten_best: file.best_score,
            bests: file.bests,
            streak: file.study_streak,
            games: each(&file.games, Entry::Game, &|json| game(json, fold))?,
            reports: each(&file.results, Entry::Result, &|json| report(json, fold))?,
            mistakes: each(&file.mistakes, Entry::Mistake, &mistake)?,
        };
        backup.mark_untried_results();
        Ok(backup)
    }

    /// The first release's results do not say which attempts are untried, but its games do.
    fn mark_untried_results(&mut self) {
        let games = self.games.iter().map(|lines| &lines.standing().game);
        let untried = games.filter(|game| !game.is_tried());
        let mut ids: Vec<String> = untried.map(|game| game.attempt.id.clone()).collect();
        order::sort_by(&mut ids, Ord::cmp);
        for report in &mut self.reports {
            if ids.binary_search(&report.id).is_ok() {
                report.mark_untried();
            }
        }
    }
}

fn refusal(entry: Entry, cause: Unreadable) -> Refusal {
    Refusal {
        cause: cause.into(),
        entry: Some(entry),
    }
}

fn each<T>(
    entries: &[Unparsed],
    numbered: fn(usize) -> Entry,
    read: &dyn Fn(&str) -> Result<T, Unreadable>,
) -> Result<Vec<T>, Refusal> {
    let read = |(entry, number): (&Unparsed, usize)| {
        read(&entry.to_string()).map_err(|cause| refusal(numbered(number), cause))
    };
    entries.iter().zip(1..).map(read).collect()
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    serde_json::from_str(json).map_err(|_| Unreadable::Damaged)
}

fn game(json: &str, fold: Fold) -> Result<Lines, Unreadable> {
    let mut save = Save::from_json(json)?;
    let mut lineage = save.lineage.take();
    let others = lineage.iter_mut().flat_map(|it| &mut it.others);
    for save in others.map(|(_, save)| save).chain([&mut save]) {
        save.seed = tidy_seed(&save.seed, fold);
    }
    Lines::read(&save, save.restore()?, lineage)
}

fn report(json: &str, fold: Fold) -> Result<Report, Unreadable> {
    let entry: String = parse(json)?;
    let (id, line) = entry.split_once(' ').ok_or(Unreadable::Damaged)?;
    let mut fields: Vec<&str> = line.splitn(SEED_FIELD + 2, ',').collect();
    let seed;
    if let Some(field) = fields.get_mut(SEED_FIELD) {
        seed = tidy_seed(field, fold);
        *field = &seed;
    }
    Report::from_line(id, &fields.join(",")).map_err(|error| match error {
        LineError::Damaged => Unreadable::Damaged,
        LineError::Newer => Unreadable::Newer,
    })
}

fn mistake(json: &str) -> Result<Mistake, Unreadable> {
    let mistake = Some(parse(json)?).filter(Mistake::is_sound);
    mistake.ok_or(Unreadable::Damaged)
}

fn tidy_seed(seed: &str, fold: Fold) -> String {
    fold(seed).split_whitespace().collect::<Vec<_>>().join("-")
}
