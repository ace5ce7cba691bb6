//! The player's data as a whole: backups, erasing, and asking the browser to keep it.

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{GameStore, Overlays};
use crate::{
    game::Game,
    platform::{
        clock,
        locale::{self, number, t, t_count, t_with},
        persistence::{self, Persistence},
        transfer,
    },
    play::Session,
    saves::backup::{self, Backup, BackupError, Entry, ImportSummary, MAX_BYTES, Refusal},
    text::Text,
};

#[derive(Clone, Copy)]
pub struct DataStore {
    /// Whether the browser has promised not to erase the storage. `None` until it has said.
    pub persistence: ReadSignal<Option<Persistence>>,
    set_persistence: WriteSignal<Option<Persistence>>,
    game: GameStore,
    overlays: Overlays,
}

impl DataStore {
    pub(super) fn new(game: GameStore, overlays: Overlays) -> Self {
        let (persistence, set_persistence) = signal(None);
        spawn_local(async move { set_persistence.set(Some(persistence::current().await)) });
        Self {
            persistence,
            set_persistence,
            game,
            overlays,
        }
    }

    /// A win is the first thing worth keeping. A browser that would ask the player is not asked.
    pub(super) fn persist_quietly(self) {
        let is_open = self.persistence.get_untracked() == Some(Persistence::NotPromised);
        if is_open && !persistence::would_prompt() {
            spawn_local(
                async move { self.set_persistence.set(Some(persistence::request().await)) },
            );
        }
    }

    pub fn ask_to_persist(self) {
        spawn_local(async move {
            let answer = persistence::request().await;
            self.set_persistence.set(Some(answer));
            let is_promised = answer == Persistence::Promised;
            self.game.say_in_dialog(move || {
                t(if is_promised {
                    Text::Persisted
                } else {
                    Text::PersistRefused
                })
            });
        });
    }

    pub fn export(self) {
        let json = self.game.change(Session::export);
        if transfer::download_json(&backup_name("json"), &json).is_some() {
            self.game.say_in_dialog(|| t(Text::Exported));
        }
    }

    /// Hands a backup to the share sheet. If that will not open, the backup is saved as a file.
    pub fn send(self) {
        let json = self.game.change(Session::export);
        spawn_local(async move {
            if !transfer::share_text_file(&backup_name("txt"), &json).await {
                self.export();
            }
        });
    }

    pub async fn import(self, file: File) {
        match read_backup(&file).await {
            Ok(backup) => {
                let summary =
                    (self.game).change(|session, now| session.import_with_summary(&backup, now));
                self.game.results_changed();
                self.game.say_in_dialog(move || import_words(&summary));
            }
            Err(refusal) => self.game.say_in_dialog(move || refusal_words(refusal)),
        }
    }

    pub fn take_up_line(self, line: &Game) {
        (self.game).change(|session, now| session.take_up_line(line, now));
    }

    pub fn discard_line(self, line: &Game) {
        (self.game).change(|session, _| session.saved().discard_line(line));
        self.game.say_in_dialog(|| t(Text::LineDiscarded));
    }

    pub fn erase(self) {
        self.game.change(|session, now| session.erase(now));
        self.game.results_changed();
        self.overlays.close_dialog();
        self.game.say(Text::Erased);
    }
}

fn backup_name(extension: &str) -> String {
    format!("number-match-{}.{extension}", clock::now().today)
}

async fn read_backup(file: &File) -> Result<Backup, Refusal> {
    if file.size() > MAX_BYTES as f64 {
        return Err(BackupError::TooLarge.into());
    }
    let text = transfer::read_text(file).await;
    Backup::check_text(&text.ok_or(BackupError::Damaged)?, &locale::fold)
}

fn import_words(summary: &ImportSummary) -> String {
    let report = &summary.report;
    let counts = |text, backup::Merged { games, results }| {
        t_with(
            text,
            &[("games", &number(games)), ("results", &number(results))],
        )
    };
    let mut sentences = match (report.has_fitted(), summary.has_changed()) {
        (true, true) => vec![counts(Text::Imported, report.merged)],
        (true, false) => vec![t(Text::ImportUnchanged)],
        (false, _) => vec![
            counts(Text::ImportLeftOut, report.left_out),
            counts(Text::ImportStored, report.merged),
        ],
    };
    sentences.extend(report.left_out_other.then(|| t(Text::ImportOtherLeftOut)));
    sentences.extend(summary.changed_records.then(|| t(Text::ImportRecords)));
    for (text, count) in [
        (Text::ImportSettings, report.changed_settings),
        (Text::ImportDiffering, report.differing_games),
        (Text::ImportOverLimit, summary.removed_games),
        (Text::ImportSkipped, summary.skipped_games),
    ] {
        sentences.extend((count > 0).then(|| t_count(text, count, &[])));
    }
    sentences.join(" ")
}

fn refusal_words(Refusal { cause, entry }: Refusal) -> String {
    let cause = t(match cause {
        BackupError::TooLarge => Text::ImportTooLarge,
        BackupError::Foreign => Text::ImportForeign,
        BackupError::Truncated => Text::ImportTruncated,
        BackupError::Damaged => Text::ImportDamaged,
        BackupError::Newer => Text::ImportNewer,
    });
    let (text, place) = match entry {
        None => return cause,
        Some(Entry::Settings) => (Text::EntrySettings, 0),
        Some(Entry::Bests) => (Text::EntryBests, 0),
        Some(Entry::Game(place)) => (Text::EntryGame, place),
        Some(Entry::Result(place)) => (Text::EntryResult, place),
        Some(Entry::Mistake(place)) => (Text::EntryMistake, place),
    };
    format!(
        "{cause} {}",
        t_with(text, &[("number", &place.to_string())])
    )
}
