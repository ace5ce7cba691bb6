use serde::{Deserialize, Serialize};

use super::format::VERSION;

/// The player's preferences. A missing field takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Settings {
    pub(super) version: u32,
    /// `light` or `dark`; anything else follows the system.
    pub theme: String,
    /// A language code; anything unknown follows the browser.
    pub language: String,
    pub show_clock: bool,
    pub show_pairs: bool,
    pub tint_families: bool,
    pub turn_board: bool,
    /// Unix milliseconds. When a backup is merged, the later settings win.
    pub(super) changed_at: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: "system".to_owned(),
            language: String::new(),
            show_clock: true,
            show_pairs: false,
            tint_families: false,
            turn_board: true,
            changed_at: 0,
        }
    }
}
