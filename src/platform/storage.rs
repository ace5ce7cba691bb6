use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::{JsString, Object};
use leptos::prelude::window;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsCast;

use crate::saves::{NAMESPACE, Storage};

/// localStorage, or nothing where the browser blocks it.
///
/// Entries pass as plain text. gloo-storage's own `get` and `set` would wrap each in JSON, which a
/// result's line is not, and would parse a save before its version has been looked at.
pub struct BrowserStorage(Option<web_sys::Storage>);

impl BrowserStorage {
    pub fn open() -> Self {
        // gloo-storage throws when storage is blocked, so ask the window first.
        let is_allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self(is_allowed.then(LocalStorage::raw))
    }
}

/// A value that lasts as long as the tab, through reloads. Where storage is blocked there is none.
pub fn tab_value<T: DeserializeOwned>(name: &str) -> Option<T> {
    window().session_storage().ok()??;
    SessionStorage::get([NAMESPACE, name].concat()).ok()
}

pub fn set_tab_value(name: &str, value: &impl Serialize) {
    if let Ok(Some(_)) = window().session_storage() {
        _ = SessionStorage::set([NAMESPACE, name].concat(), value);
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0
            .as_ref()
            .is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }

    fn keys_starting_with(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = &self.0 else {
            return Vec::new();
        };
        // With thousands of results, one long string crosses into wasm far faster than each key.
        let keys: JsString = Object::keys(storage.unchecked_ref::<Object>()).join("\0");
        let keys = String::from(keys);
        keys.split('\0')
            .filter(|key| key.starts_with(prefix))
            .map(str::to_owned)
            .collect()
    }
}
