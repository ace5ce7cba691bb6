//! The player's data as a whole: backups, erasing, and asking the browser to keep it.

use leptos::{prelude::*, task::spawn_local};

use super::{GameStore, Overlays};
use crate::{
    platform::{
        clock,
        locale::{self, number, t, t_count, t_with},
        persistence::{self, Persistence},
        transfer,
    },
    saves::backup::{self, Backup, BackupError, Entry, ImportReport, Refusal},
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
        let json = self.game.saved(backup::export);
        let name = format!("number-match-{}.json", clock::now().today);
        if transfer::download_json(&name, &json).is_some() {
            self.game.say_in_dialog(|| t(Text::Exported));
        }
    }

    pub fn import(self, bytes: Result<Vec<u8>, BackupError>) {
        let bytes = bytes.map_err(|cause| Refusal { cause, entry: None });
        match bytes.and_then(|bytes| Backup::check(&bytes, &locale::fold)) {
            Ok(backup) => {
                let report = self
                    .game
                    .change(|session, now| session.import_with_report(&backup, now));
                self.game.results_changed();
                self.game.say_in_dialog(move || import_words(&report));
            }
            Err(refusal) => self.game.say_in_dialog(move || refusal_words(refusal)),
        }
    }

    pub fn erase(self) {
        self.game.change(|session, now| session.erase(now));
        self.game.results_changed();
        self.overlays.close_dialog();
        self.game.say(Text::Erased);
    }
}

fn import_words(report: &ImportReport) -> String {
    let counts = |text, backup::Merged { games, results }| {
        t_with(
            text,
            &[("games", &number(games)), ("results", &number(results))],
        )
    };
    let mut sentences = if report.has_fitted() {
        vec![counts(Text::Imported, report.merged)]
    } else {
        vec![
            counts(Text::ImportLeftOut, report.left_out),
            counts(Text::ImportStored, report.merged),
        ]
    };
    sentences.extend(report.left_out_other.then(|| t(Text::ImportOtherLeftOut)));
    for (text, count) in [
        (Text::ImportSettings, report.changed_settings),
        (Text::ImportDiffering, report.differing_games),
        (Text::ImportOverLimit, report.games_over_limit),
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
