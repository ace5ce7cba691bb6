use std::cell::RefCell;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Notice,
    format::{self, VERSION},
    lineage::Version,
    names::LAST,
    settings::ParsedSettings,
    storage::{BufferedStorage, Storage},
};

/// All that is kept on the device: games, results, bests, mistakes, settings and a draft.
pub struct SavedData {
    pub(super) storage: BufferedStorage,
    pub(super) notices: Vec<Notice>,
    pub(super) parsed_settings: RefCell<ParsedSettings>,
    /// The version that play in this tab last stored.
    pub(super) last_played: Option<Version>,
}

/// The form of an entry that is one plain value.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    value: T,
}

impl SavedData {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage: BufferedStorage::new(storage),
            notices: Vec::new(),
            parsed_settings: RefCell::default(),
            last_played: None,
        }
    }

    /// What went wrong since the last call. That it cannot save is said once each time saving stops.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        if self.storage.take_has_begun_refusing() {
            self.notices.push(Notice::CannotSave);
        }
        std::mem::take(&mut self.notices)
    }

    /// False for as long as the storage is blocked, or a write that it refused is held.
    pub fn is_saving(&self) -> bool {
        !self.storage.is_refusing()
    }

    /// Tries the held writes again. Returns whether everything is stored now.
    pub(crate) fn retry_held(&mut self) -> bool {
        self.storage.retry_held() && self.is_saving()
    }

    /// Forgets the held writes that another tab has overtaken.
    pub(crate) fn drop_outdated(&mut self) {
        if self.storage.drop_outdated() {
            self.storage.retry_held();
        }
    }

    pub(crate) fn erase(&mut self) {
        // This goes first: it tells a tab that watches its save go that this is no pruning.
        self.storage.remove(LAST);
        for name in self.storage.names("") {
            self.storage.remove(&name);
        }
        self.storage.retry_held();
    }

    pub(super) fn read<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        format::decode(&self.storage.get(name)?).ok()
    }

    pub(super) fn read_value<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.read(name).map(|entry: Versioned<T>| entry.value)
    }

    /// Returns whether the value was stored, and not merely held.
    pub(super) fn write_value(&mut self, name: &str, value: impl Serialize) -> bool {
        self.storage.set(name, encode_value(value))
    }
}

pub(super) fn encode_value(value: impl Serialize) -> String {
    let version = VERSION;
    format::encode(&Versioned { version, value })
}
