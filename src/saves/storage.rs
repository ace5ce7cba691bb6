use std::collections::HashMap;

use super::format;

/// Other sites may share the origin.
pub const NAMESPACE: &str = "number-match:";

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
    held: HashMap<String, String>,
    has_failed: bool,
}

impl BufferedStorage {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            held: HashMap::new(),
            has_failed: false,
        }
    }

    /// Whether any write has been refused.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.held
            .get(name)
            .cloned()
            .or_else(|| self.storage.get(&key(name)))
    }

    pub fn set(&mut self, name: &str, value: String) {
        if self.write(name, &value) {
            self.held.remove(name);
            self.retry_held();
        } else {
            self.held.insert(name.to_owned(), value);
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.held.remove(name);
        self.storage.remove(&key(name));
    }

    /// Another tab wrote this entry, so what we hold of it is out of date.
    pub fn release(&mut self, name: &str) {
        self.held.remove(name);
    }

    pub fn names(&self, prefix: &str) -> Vec<String> {
        let mut names = self.storage.keys_starting_with(&key(prefix));
        for name in &mut names {
            name.drain(..NAMESPACE.len());
        }
        names.retain(|name| !self.held.contains_key(name));
        names.extend(
            self.held
                .keys()
                .filter(|name| name.starts_with(prefix))
                .cloned(),
        );
        names
    }

    fn write(&mut self, name: &str, value: &str) -> bool {
        let key = key(name);
        if self
            .storage
            .get(&key)
            .is_some_and(|stored| format::is_newer(&stored))
        {
            return false;
        }
        let stored = self.storage.set(&key, value);
        self.has_failed |= !stored;
        stored
    }

    /// Room may have come free. The first refusal ends the try, so a full store stays cheap.
    fn retry_held(&mut self) {
        while let Some((name, value)) = self.held.iter().next() {
            let (name, value) = (name.clone(), value.clone());
            if !self.write(&name, &value) {
                break;
            }
            self.held.remove(&name);
        }
    }
}

fn key(name: &str) -> String {
    [NAMESPACE, name].concat()
}
