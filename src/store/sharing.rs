//! Text that leaves the page: links, positions and results.

use leptos::{prelude::*, task::spawn_local};

use super::{Dialog, GameStore, Overlays};
use crate::{
    link::Puzzle,
    platform::{locale::t, router::Address, transfer},
    puzzle::board_text,
    text::Text,
};

#[derive(Clone, Copy)]
pub struct Sharing {
    uncopied: StoredValue<String>,
    game: GameStore,
    overlays: Overlays,
}

impl Sharing {
    pub(super) fn new(game: GameStore, overlays: Overlays) -> Self {
        Self {
            uncopied: StoredValue::default(),
            game,
            overlays,
        }
    }

    /// The link of the open puzzle, with nothing personal in it.
    pub fn link(self) -> String {
        Address::link(&self.game.puzzle.read_untracked().query())
    }

    /// The board as it stands, as text and as a link.
    pub fn position(self) -> (String, String) {
        let position = self.game.peek(|session| session.game().position().clone());
        let link = Puzzle::from_position(&position).map(|own| Address::link(&own.query()));
        (
            board_text::write(position.board()),
            link.unwrap_or_else(|| self.link()),
        )
    }

    /// The last text that the clipboard would not take.
    pub fn uncopied(self) -> String {
        self.uncopied.get_value()
    }

    pub fn copy_link(self) {
        self.overlays.close_dialog();
        self.copy(self.link(), Text::LinkCopied);
    }

    /// Sends the open puzzle's link under its name, or else copies it.
    pub fn share_link(self, name: &str) {
        let (name, link) = (name.to_owned(), self.link());
        self.overlays.close_dialog();
        spawn_local(async move {
            if !transfer::share_link(&name, &link).await {
                self.copy(link, Text::LinkCopied);
            }
        });
    }

    /// The link goes first, where the editor of own boards takes the rules from it.
    pub fn copy_position(self) {
        self.overlays.show(Dialog::Position);
        let (text, link) = self.position();
        self.copy(format!("{link}\n{text}"), Text::Copied);
    }

    /// `done` is said once the text is on the clipboard.
    pub fn copy(self, text: String, done: Text) {
        spawn_local(async move {
            let is_copied = transfer::copy(&text).await;
            match (is_copied, self.overlays.dialog.get_untracked().is_some()) {
                (true, true) => self.game.say_in_dialog(move || t(done)),
                (true, false) => self.game.say(done),
                (false, true) => self.game.say_in_dialog(|| t(Text::CopyByHand)),
                (false, false) => {
                    self.uncopied.set_value(text);
                    self.overlays.show(Dialog::CopyByHand);
                }
            }
        });
    }

    /// Sends `words` and the link of `query`: by the share sheet, else the clipboard, else by hand.
    pub fn share(self, words: &str, query: &str) {
        let (words, link) = (words.to_owned(), Address::link(query));
        spawn_local(async move {
            if !transfer::share_link(&words, &link).await {
                self.copy(format!("{words}\n{link}"), Text::ResultCopied);
            }
        });
    }
}
