use leptos::prelude::*;

/// On the daily's tab: the streak, and whether today's puzzle is open.
#[component]
pub fn DailyMark() -> impl IntoView {}
