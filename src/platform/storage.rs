use gloo_storage::{LocalStorage, Storage as _};
use js_sys::{JsString, Object};
use leptos::prelude::window;
use wasm_bindgen::JsCast;

use crate::session::Storage;

/// localStorage, or nothing where the browser blocks it.
pub struct BrowserStorage(Option<web_sys::Storage>);

impl BrowserStorage {
    pub fn open() -> Self {
        // gloo-storage throws when storage is blocked, so ask the window first.
        let is_allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self(is_allowed.then(LocalStorage::raw))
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
