use leptos::prelude::*;

use crate::{
    components::widgets::reactive,
    platform::locale::{t, t_count},
    store::use_daily,
    text::Text,
};

/// On the daily's tab: the streak, in a badge that is filled while today's puzzle is open.
#[component]
pub fn DailyMark() -> impl IntoView {
    let daily = use_daily();
    let days = move || Some(daily.streak().current).filter(|&days| days > 0);
    let words = move || {
        let today = t(if daily.is_open() {
            Text::TodayOpen
        } else {
            Text::TodaySolved
        });
        let streak = days().map(|days| format!(" · {}", t_count(Text::StreakDays, days, &[])));
        daily
            .is_known()
            .then(|| today + &streak.unwrap_or_default())
    };
    view! {
        <span
            id="daily-mark"
            role="img"
            class="daily-mark"
            class:open=move || daily.is_open()
            class:unknown=move || !daily.is_known()
            aria-label=words
            title=words
        >
            {reactive(days)}
        </span>
    }
}
