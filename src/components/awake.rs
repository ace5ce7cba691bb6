//! Keeps the screen awake while the player thinks.

use leptos::prelude::*;

use crate::{
    platform::{clock, wake_lock::WakeLock},
    store::use_game,
};

/// After this long without a touch or a key, the player has probably gone.
const PATIENCE_MS: u64 = 5 * 60_000;

pub fn keep_screen_awake() {
    let game = use_game();
    let touched_at = StoredValue::new(clock::steady_ms());
    for event in ["pointerdown", "keydown"] {
        window_event_listener_untyped(event, move |_| touched_at.set_value(clock::steady_ms()));
    }
    let is_thinking = Memo::new(move |_| {
        game.seconds.track();
        let idle_ms = clock::steady_ms().saturating_sub(touched_at.get_value());
        game.with(|session| session.is_clock_running()) && idle_ms < PATIENCE_MS
    });
    // Each run drops the lock that the last one returned.
    Effect::new(move |_| is_thinking.get().then(WakeLock::request));
}
