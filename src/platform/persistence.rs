//! Whether the browser may erase the site's storage by itself.

use js_sys::{Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Persistence {
    Promised,
    NotPromised,
    /// The browser has no way to ask, as outside a secure context.
    Unavailable,
}

pub async fn current() -> Persistence {
    ask("persisted", StorageManager::persisted).await
}

pub async fn request() -> Persistence {
    ask("persist", StorageManager::persist).await
}

/// Firefox alone puts the request to the player. Nothing but its name tells.
pub fn would_prompt() -> bool {
    window()
        .navigator()
        .user_agent()
        .is_ok_and(|agent| agent.contains("Firefox/"))
}

/// Safari's engine, which every browser on an iPhone uses, erases the storage of a site that goes
/// unvisited for seven days of use.
pub fn erases_unvisited_sites() -> bool {
    let vendor = Reflect::get(&window().navigator(), &"vendor".into()).ok();
    vendor
        .and_then(|it| it.as_string())
        .is_some_and(|it| it.starts_with("Apple"))
}

async fn ask(name: &str, method: fn(&StorageManager) -> Result<Promise, JsValue>) -> Persistence {
    let manager = window().navigator().storage();
    let exists = manager.is_object() && Reflect::has(&manager, &name.into()) == Ok(true);
    let Some(Ok(answer)) = exists.then(|| method(&manager)) else {
        return Persistence::Unavailable;
    };
    match JsFuture::from(answer).await {
        Ok(answer) if answer.is_truthy() => Persistence::Promised,
        _ => Persistence::NotPromised,
    }
}
