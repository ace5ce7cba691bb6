//! Which language is spoken: the link's, else the setting's, else the browser's.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::{Alert, GameStore};
use crate::{
    platform::{
        locale::{Locale, browser_languages},
        page,
    },
    text::Language,
};

/// A translation that takes longer is not waited for. The game starts in English, and switches.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct LanguageStore {
    /// The one that the player has asked for, by link or by setting.
    pub chosen: Memo<Option<Language>>,
    /// Whether there are words to draw the page with.
    pub is_ready: ReadSignal<bool>,
    pub(super) linked: RwSignal<Option<Language>>,
    game: GameStore,
}

impl LanguageStore {
    pub(super) fn new(game: GameStore) -> Self {
        let linked = RwSignal::new(None);
        let (is_ready, set_is_ready) = signal(false);
        let chosen = Memo::new(move |_| {
            linked
                .get()
                .or_else(|| Language::of_tag(&game.settings.read().language))
        });
        let wanted = Memo::new(move |_| {
            chosen
                .get()
                .unwrap_or_else(|| Language::preferred(&browser_languages()))
        });

        let speak = move |language: Language, locale: Locale| {
            locale.make_current();
            page::set_root_attribute("lang", language.code);
            set_is_ready.set(true);
        };
        let fall_back = move || {
            if !is_ready.get_untracked() {
                speak(Language::ENGLISH, Locale::english());
            }
        };
        set_timeout(fall_back, PATIENCE);
        Effect::new(move || {
            let language = wanted.get();
            spawn_local(async move {
                let locale = match language {
                    Language::ENGLISH => Some(Locale::english()),
                    _ => Locale::fetch(language).await,
                };
                match locale {
                    _ if wanted.get_untracked() != language => {}
                    Some(locale) => {
                        game.dismiss(Alert::LanguageUnavailable);
                        speak(language, locale);
                    }
                    None => {
                        game.alert(Alert::LanguageUnavailable);
                        fall_back();
                    }
                }
            });
        });
        Self {
            chosen,
            is_ready,
            linked,
            game,
        }
    }

    pub(super) fn choose(self, code: &str) {
        self.game
            .change_settings(|settings| settings.language = code.to_owned());
        self.linked.set(None);
    }
}
