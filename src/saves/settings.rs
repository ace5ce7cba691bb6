//! The player's preferences. Each has its own time of change, so that they merge one by one.

use serde::{Deserialize, Serialize};

use super::{
    SavedData,
    format::{self, VERSION},
    names::{SETTINGS, SETTINGS_COPY},
};

/// The second release rewrites the other two entries without the fields that it does not know.
const SETTINGS_SECOND_COPY: &str = "settings-copy-2";

/// The settings of the first release. The list is history, so it never grows.
const FIRST_FIELDS: [&str; 6] = [
    "theme",
    "language",
    "show_clock",
    "show_pairs",
    "tint_families",
    "turn_board",
];

/// Declares [`Settings`] from one list of fields and their defaults.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident: $type:ty = $default:expr,)*) => {
        /// The player's preferences. A missing field takes its default.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase", default)]
        pub struct Settings {
            version: u32,
            $($(#[$doc])* pub $field: $type,)*
            /// The latest change to any field, in Unix milliseconds.
            changed_at: u64,
            /// Missing only where the first release wrote the settings.
            #[serde(skip_serializing_if = "Option::is_none")]
            changes: Option<Changes>,
        }

        /// When each field was changed, in Unix milliseconds, or 0 if it never was.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase", default)]
        struct Changes {
            $($field: u64,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { version: VERSION, $($field: $default,)* changed_at: 0, changes: None }
            }
        }

        impl Settings {
            /// Takes from `edited` each field that differs and that `counts`, as changed at
            /// `unix_ms`. A change comes after the one that it replaces, whatever the clock says.
            fn take_edits(&mut self, edited: &Self, unix_ms: u64, counts: fn(&str) -> bool) {
                let changes = self.changes.get_or_insert_default();
                $(if self.$field != edited.$field && counts(stringify!($field)) {
                    self.$field.clone_from(&edited.$field);
                    changes.$field = unix_ms.max(changes.$field.saturating_add(1));
                })*
                self.changed_at = self.changed_at.max(unix_ms);
            }

            /// Takes each field that `other` changed later. Returns how many values that changed.
            fn take_later(&mut self, other: &Self) -> u32 {
                let ours = self.changes.get_or_insert_default();
                let theirs = other.changes.clone().unwrap_or_default();
                let mut changed = 0;
                $(if (theirs.$field, &other.$field) > (ours.$field, &self.$field) {
                    changed += u32::from(self.$field != other.$field);
                    self.$field.clone_from(&other.$field);
                    ours.$field = theirs.$field;
                })*
                self.changed_at = self.changed_at.max(other.changed_at);
                changed
            }
        }
    };
}

settings! {
    /// `light` or `dark`; anything else follows the system.
    theme: String = "system".to_owned(),
    /// A language code; anything unknown follows the browser.
    language: String = String::new(),
    show_clock: bool = true,
    show_pairs: bool = false,
    tint_families: bool = false,
    turn_board: bool = true,
    vibration: bool = true,
    sound: bool = false,
    /// Cleared digits stay faintly visible.
    show_cleared: bool = false,
    /// Shortcuts of one key.
    single_keys: bool = true,
    has_seen_tutorial: bool = false,
    /// The selected digit's family is tinted, whether in reach or not.
    tint_selected: bool = false,
    /// A hint gives one digit first, and its partner at the second press.
    hints_in_two_steps: bool = false,
}

/// The settings, with the texts of the entry and its copies that they were read from.
#[derive(Default)]
pub(super) struct ParsedSettings {
    texts: [Option<String>; 3],
    settings: Settings,
}

impl Settings {
    /// Gives each field a time of change. Where the first release wrote the settings, `copy` has
    /// the fields that it dropped.
    fn dated(self, copy: Option<Self>) -> Self {
        if self.changes.is_some() {
            return self;
        }
        let counts: fn(&str) -> bool = match copy {
            Some(_) => |field| FIRST_FIELDS.contains(&field),
            None => |_| true,
        };
        let mut settings = copy.unwrap_or_default();
        settings.take_edits(&self, self.changed_at, counts);
        settings
    }
}

impl SavedData {
    /// They are parsed again only when the stored text has changed.
    pub fn settings(&self) -> Settings {
        let texts =
            [SETTINGS, SETTINGS_COPY, SETTINGS_SECOND_COPY].map(|name| self.storage.get(name));
        let mut parsed = self.parsed_settings.borrow_mut();
        if parsed.texts != texts {
            let decode = |text: &Option<String>| format::decode::<Settings>(text.as_ref()?).ok();
            let [entry, copy, second_copy] = texts.each_ref().map(decode);
            let mut settings = match entry {
                Some(settings) => settings.dated(copy),
                None => copy.unwrap_or_default(),
            };
            if let Some(second_copy) = second_copy {
                settings.take_later(&second_copy);
            }
            *parsed = ParsedSettings { texts, settings };
        }
        parsed.settings.clone()
    }

    /// Changes the settings as they are stored now, so another tab's changes stay.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings), unix_ms: u64) {
        let mut settings = self.settings();
        let mut edited = settings.clone();
        change(&mut edited);
        settings.take_edits(&edited, unix_ms, |_| true);
        self.store_settings(&settings);
    }

    /// Returns how many settings changed, or `None` if they could not be stored.
    pub(super) fn merge_settings(&mut self, other: &Settings) -> Option<u32> {
        let before = self.settings().dated(None);
        let mut settings = before.clone();
        let changed = settings.take_later(&other.clone().dated(None));
        (settings == before || self.store_settings(&settings)).then_some(changed)
    }

    fn store_settings(&mut self, settings: &Settings) -> bool {
        let text = format::encode(settings);
        for copy in [SETTINGS_COPY, SETTINGS_SECOND_COPY] {
            self.storage.try_set(copy, &text);
        }
        self.storage.set(SETTINGS, text)
    }
}

/// Settings as a backup holds them, where the version may be left out.
pub(super) fn decode_lenient(json: &str) -> Result<Settings, format::Unreadable> {
    let settings: Settings = serde_json::from_str(json).map_err(|_| format::Unreadable::Damaged)?;
    format::check_version(settings.version).map(|()| settings)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::saves::memory::MemoryStorage;

    #[test]
    fn a_tab_of_the_second_release_changes_its_own_settings_and_drops_no_newer_one() {
        let mut saved = SavedData::new(Box::new(MemoryStorage::default()));
        let switch_on =
            |it: &mut Settings| (it.tint_selected, it.hints_in_two_steps) = (true, true);
        saved.change_settings(&switch_on, 5);

        let rewritten = json!({
            "version": 1, "sound": true, "changedAt": 9, "changes": { "sound": 9 },
        });
        for name in [SETTINGS, SETTINGS_COPY] {
            saved.storage.set(name, rewritten.to_string());
        }
        let settings = saved.settings();
        assert!(settings.sound && settings.tint_selected && settings.hints_in_two_steps);
    }

    #[test]
    fn the_stored_names_of_the_newer_settings_stay() {
        let stored = r#"{"version":1,"tintSelected":true,"hintsInTwoSteps":true}"#;
        let settings = decode_lenient(stored).unwrap();
        assert!(settings.tint_selected && settings.hints_in_two_steps);
    }
}
