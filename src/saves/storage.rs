use std::collections::HashMap;

use super::{
    Save, format,
    names::{LAST, NAMESPACE, RESULT},
};

/// Written and removed at once, to learn whether the storage takes writes.
const PROBE: &str = "probe";

/// A key-value store, such as localStorage. A blocked one is empty and refuses every write.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Whether the value was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys_starting_with(&self, prefix: &str) -> Vec<String>;
}

/// Our corner of the storage. What cannot be written is held in memory, so that play goes on
/// as usual until the tab closes.
pub(super) struct BufferedStorage {
    storage: Box<dyn Storage>,
    held: HashMap<String, Held>,
    /// An entry that was stored when the first write was held, and that only erasing removes.
    lasting_name: Option<String>,
    is_refusing: bool,
    has_begun_refusing: bool,
}

struct Held {
    value: String,
    /// What was stored under its name when it was held.
    replaces: Option<String>,
    /// The name of an entry that must be stored first.
    after: Option<String>,
}

impl Held {
    /// A tab that has only saved its clock has overtaken nothing.
    fn is_overtaken_by(&self, stored: Option<String>) -> bool {
        let play =
            |text: &Option<String>| Some(Save::from_json(text.as_ref()?).ok()?.fingerprint());
        stored != self.replaces && play(&stored).is_none_or(|it| Some(it) != play(&self.replaces))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Write {
    Stored,
    Refused,
    /// A later release's entry is in the way.
    Withheld,
}

impl BufferedStorage {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            held: HashMap::new(),
            lasting_name: None,
            is_refusing: false,
            has_begun_refusing: false,
        }
    }

    pub fn is_refusing(&self) -> bool {
        self.is_refusing
    }

    /// Whether the storage has gone from taking writes to refusing them since the last call.
    pub fn take_has_begun_refusing(&mut self) -> bool {
        std::mem::take(&mut self.has_begun_refusing) && self.is_refusing
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let held = self.held.get(name).map(|held| held.value.clone());
        held.or_else(|| self.stored(name))
    }

    /// Stores the value or else holds it. Returns whether it was stored.
    pub fn set(&mut self, name: &str, value: String) -> bool {
        let outcome = self.write(name, &value);
        if outcome == Write::Stored {
            self.retry_held();
            return true;
        }
        if self.held.is_empty() {
            let result = self.names(RESULT).pop();
            self.lasting_name = result.or_else(|| self.stored(LAST).map(|_| LAST.to_owned()));
        }
        self.hold(name, value, None);
        if outcome == Write::Refused && !self.is_refusing {
            (self.is_refusing, self.has_begun_refusing) = (true, true);
        }
        false
    }

    /// Like [`Self::set`], but the value is held for as long as that of `first` is.
    pub fn set_after(&mut self, first: String, name: &str, value: String) {
        if self.held.contains_key(&first) {
            self.hold(name, value, Some(first));
        } else {
            self.set(name, value);
        }
    }

    /// Stores the value or else forgets it. Returns whether it was stored.
    pub fn try_set(&mut self, name: &str, value: &str) -> bool {
        self.write(name, value) == Write::Stored
    }

    pub fn remove(&mut self, name: &str) {
        self.held.remove(name);
        self.storage.remove(&key(name));
    }

    pub fn names(&self, prefix: &str) -> Vec<String> {
        let mut names = self.storage.keys_starting_with(&key(prefix));
        for name in &mut names {
            name.drain(..NAMESPACE.len());
        }
        names.retain(|name| !self.held.contains_key(name));
        let held = self.held.keys().filter(|name| name.starts_with(prefix));
        names.extend(held.cloned());
        names
    }

    /// Forgets the held writes that another tab has overtaken, by a write or by erasing.
    /// Returns whether there were any.
    pub fn drop_outdated(&mut self) -> bool {
        let held_before = self.held.len();
        if held_before == 0 {
            return false;
        }
        let stored = |name: &str| self.storage.get(&key(name));
        let is_erased = self.lasting_name.as_deref().map(stored) == Some(None);
        self.held
            .retain(|name, held| !is_erased && !held.is_overtaken_by(stored(name)));
        self.held.len() < held_before
    }

    /// Room may have come free. Returns whether nothing is held any more.
    pub fn retry_held(&mut self) -> bool {
        self.drop_outdated();
        let mut is_refused = false;
        for has_waited in [false, true] {
            for name in self.held.keys().cloned().collect::<Vec<_>>() {
                let Held { value, after, .. } = &self.held[&name];
                let waits = after.as_ref().is_some_and(|it| self.held.contains_key(it));
                if after.is_some() == has_waited && !waits {
                    is_refused |= self.write(&name, &value.clone()) == Write::Refused;
                }
            }
        }
        if self.is_refusing && !is_refused {
            self.is_refusing = !self.try_set(PROBE, "");
            self.remove(PROBE);
        }
        self.held.is_empty()
    }

    fn hold(&mut self, name: &str, value: String, after: Option<String>) {
        let replaces = self.stored(name);
        let held = Held {
            value,
            replaces,
            after,
        };
        self.held.insert(name.to_owned(), held);
    }

    fn stored(&self, name: &str) -> Option<String> {
        self.storage.get(&key(name))
    }

    fn write(&mut self, name: &str, value: &str) -> Write {
        if self.stored(name).is_some_and(|it| format::is_newer(&it)) {
            Write::Withheld
        } else if self.storage.set(&key(name), value) {
            self.held.remove(name);
            Write::Stored
        } else {
            Write::Refused
        }
    }
}

fn key(name: &str) -> String {
    [NAMESPACE, name].concat()
}
