use std::time::Duration;

use leptos::prelude::*;

use crate::{game::Now, progress::Date};

pub fn steady_ms() -> u64 {
    window()
        .performance()
        .map_or_else(js_sys::Date::now, |clock| clock.now()) as u64
}

pub fn now() -> Now {
    let date = js_sys::Date::new_0();
    let today = Date::new(
        date.get_full_year() as i32,
        date.get_month() as u8 + 1,
        date.get_date() as u8,
    );
    Now {
        steady_ms: steady_ms(),
        unix_ms: date.get_time() as u64,
        today: today.unwrap_or(Date::UNIX_EPOCH),
        // Seeds and attempt ids need only differ, not be secret.
        entropy: (js_sys::Math::random() * (1u64 << 53) as f64) as u64,
    }
}

/// Runs work that reads every result once the page has been painted, so that no board waits for it.
pub(crate) fn after_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(work, Duration::ZERO));
}

/// Runs `task` after `delay`, unless the effect or component that asked has been run again or
/// dropped by then.
pub(crate) fn after_in_scope(delay: Duration, task: impl FnOnce() + 'static) {
    let scope = StoredValue::new(());
    let task = move || {
        if !scope.is_disposed() {
            task();
        }
    };
    set_timeout(task, delay);
}
