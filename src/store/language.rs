use leptos::{prelude::*, task::spawn_local};

use super::{Store, refresh};
use crate::{
    platform::{
        locale::{Locale, browser_languages},
        page,
    },
    session::Notice,
    text::Language,
};

impl Store {
    /// The language that the player has asked for, by link or by setting.
    pub fn chosen_language(&self) -> Option<Language> {
        let linked = self.inner().link_language;
        linked.or_else(|| Language::of_tag(&self.settings.get_untracked().language))
    }

    /// Switches to the language that should be in use, once its catalogue is here.
    pub(super) fn load_language(&'static self) {
        let language = self
            .chosen_language()
            .unwrap_or_else(|| Language::preferred(&browser_languages()));
        if self.inner().wanted_language.replace(language) == Some(language) {
            return;
        }
        if language == Language::ENGLISH {
            return self.speak(language, Locale::english());
        }
        spawn_local(async move {
            let locale = Locale::fetch(language).await;
            if self.inner().wanted_language != Some(language) {
                return;
            }
            if let Some(locale) = locale {
                return self.speak(language, locale);
            }
            self.notify(Notice::LanguageUnavailable);
            self.speak(Language::ENGLISH, Locale::english());
        });
    }

    fn speak(&'static self, language: Language, locale: Locale) {
        locale.make_current();
        page::set_root_attribute("lang", language.code);
        // The whole interface is drawn again, so the focused control gives way to its twin.
        self.keep_focus();
        refresh(self.language, Some(language));
        self.place_focus();
    }
}
