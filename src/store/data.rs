//! The player's data going in and out: settings, links, results and backups.

use leptos::{prelude::*, task::spawn_local};

use super::{Action, Cause, Dialog, Setting, Store, refresh};
use crate::{
    platform::{
        clock,
        locale::{number, t_with},
        router::Address,
        transfer,
    },
    progress::{Rewards, Summary},
    puzzle::{Rules, board_text},
    session::{
        Game, Settings,
        backup::{self, Backup, BackupError},
        games,
        identity::PuzzleId,
    },
    text::Text,
};

impl Store {
    pub fn summary(&self) -> Summary {
        Summary::of(
            games::ALL,
            &self.inner().desk.library().reports(),
            clock::now().today,
        )
    }

    /// What the open game's win brought.
    pub fn rewards(&self) -> Option<Rewards> {
        let reports = self.inner().desk.library().reports();
        Rewards::of(games::ALL, &reports, &self.game().attempt().id)
    }

    pub fn saved_games(&self) -> Vec<Game> {
        self.inner()
            .desk
            .library()
            .games()
            .into_iter()
            .map(|(_, game)| game)
            .collect()
    }

    /// The own board that is open, or else the one played last.
    pub fn own_puzzle(&self) -> Option<PuzzleId> {
        let open =
            Some(self.puzzle.get_untracked()).filter(|id| matches!(id, PuzzleId::Own { .. }));
        open.or_else(|| self.inner().desk.library().last_own())
    }

    /// Fills an empty editor, so that Play leads back to the saved game.
    pub(super) fn recall_draft(&self) {
        if self.draft.get_untracked().is_empty()
            && let Some(PuzzleId::Own { board, .. }) = self.own_puzzle()
        {
            refresh(self.draft, board_text::write(&board));
        }
    }

    /// The link of the open puzzle, with nothing personal in it.
    pub fn link(&self) -> String {
        Address::link(&self.puzzle.get_untracked().query())
    }

    /// The board as it stands, as text and as a link.
    pub fn position(&self) -> (String, String) {
        let game = self.game();
        let (board, classic) = (
            game.board().clone(),
            game.history().rules() == Rules::CLASSIC,
        );
        (
            board_text::write(&board),
            Address::link(&PuzzleId::Own { board, classic }.query()),
        )
    }

    pub(super) fn change(&self, setting: Setting) {
        let apply = |settings: &mut Settings| match &setting {
            Setting::Theme(theme) => settings.theme = (*theme).to_owned(),
            Setting::Language(code) => settings.language = code.clone(),
            Setting::ShowClock(is_on) => settings.show_clock = *is_on,
            Setting::ShowPairs(is_on) => settings.show_pairs = *is_on,
            Setting::TintFamilies(is_on) => settings.tint_families = *is_on,
            Setting::TurnBoard(is_on) => settings.turn_board = *is_on,
        };
        self.inner()
            .desk
            .library()
            .change_settings(&apply, clock::now().unix_ms);
        if matches!(setting, Setting::Language(_)) {
            self.inner().link_language = None;
            self.tidy_address(&self.puzzle.get_untracked());
        }
    }

    pub(super) fn copy_link(&'static self) {
        self.close_dialog();
        self.copy(self.link(), Text::LinkCopied);
    }

    /// The link goes first, where the own-board editor reads it as a title line.
    pub(super) fn copy_position(&'static self) {
        self.show_dialog(Dialog::Position);
        let (text, link) = self.position();
        self.copy(format!("{link}\n{text}"), Text::Copied);
    }

    pub(super) fn copy(&'static self, text: String, done: Text) {
        spawn_local(async move {
            if transfer::copy(&text).await {
                self.say(done);
            } else if self.is_dialog_up.get_untracked() {
                self.say(Text::CopyByHand);
            } else {
                self.dispatch(Action::Show(Dialog::CopyByHand(text)));
            }
        });
    }

    pub(super) fn share(&'static self, text: String) {
        spawn_local(async move {
            if !transfer::share(&text).await {
                self.copy(text, Text::ResultCopied);
            }
        });
    }

    pub(super) fn export(&self) {
        let json = backup::export(self.inner().desk.library());
        if transfer::download_json(&format!("number-match-{}.json", clock::now().today), &json)
            .is_some()
        {
            self.say(Text::Exported);
        }
    }

    pub(super) fn import(&self, bytes: Result<Vec<u8>, BackupError>) {
        match bytes.and_then(|bytes| Backup::read(&bytes)) {
            Ok(backup) => {
                let merged = self.inner().desk.import(&backup, clock::now());
                let (games, results) = (number(merged.games), number(merged.results));
                refresh(
                    self.dialog_status,
                    t_with(Text::Imported, &[("games", &games), ("results", &results)]),
                );
            }
            Err(BackupError::TooLarge) => self.say(Text::ImportTooLarge),
            Err(BackupError::Foreign) => self.say(Text::ImportForeign),
            Err(BackupError::Truncated) => self.say(Text::ImportTruncated),
            Err(BackupError::Damaged) => self.say(Text::ImportDamaged),
            Err(BackupError::Newer) => self.say(Text::ImportNewer),
        }
    }

    pub(super) fn erase(&self) {
        self.inner().desk.erase(clock::now());
        refresh(self.draft, String::new());
        self.close_dialog();
        self.sync(Cause::NewScene);
        self.say(Text::Erased);
    }
}
