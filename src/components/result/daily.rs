use std::time::Duration;

use leptos::prelude::*;

use crate::{
    components::{
        day::{DayLink, MendLink},
        names::variant_name,
        widgets::{PuzzleLink, Show, reactive},
    },
    link::Puzzle,
    platform::{
        locale::{DateFormat, t, t_count, t_with},
        midnight::minutes_until,
    },
    progress::Date,
    store::{use_daily, use_game},
    text::Text,
};

const COUNTDOWN_TICK: Duration = Duration::from_secs(1);

/// The week of the card's `date`, the streak, and the puzzle that comes next.
#[component]
pub fn DailyPanel(date: Date) -> impl IntoView {
    let daily = use_daily();
    let week = move || {
        let (narrow, in_full) = (
            DateFormat::new(&[("weekday", "narrow")]),
            DateFormat::new(&[("dateStyle", "full")]),
        );
        date.week()
            .map(|date| view! { <DayLink date face=narrow.date(date) name=in_full.date(date) /> })
    };
    let streak = move || match daily.streak() {
        streak if streak.current > 0 => t_count(Text::StreakDays, streak.current, &[]),
        streak if streak.mend.is_some() => String::new(),
        _ => t(Text::NoStreak),
    };
    // Tomorrow it will be too late, so this comes before today's puzzle.
    let can_mend = move || daily.streak().mend.is_some();
    view! {
        <div class="daily-panel" class:unknown=move || !daily.is_known()>
            <div role="group" class="week" aria-label=Text::Week>{reactive(week)}</div>
            <p>
                <strong>{reactive(streak)}</strong>
                " "
                <Show when=can_mend fallback=move || view! { <NextDaily date /> }>
                    <MendLink />
                </Show>
            </p>
        </div>
    }
}

#[component]
fn NextDaily(date: Date) -> impl IntoView {
    let (daily, today) = (use_daily(), use_game().today);
    view! {
        <Show when=move || daily.is_open() && today.get() != date fallback=Tomorrow>
            <PuzzleLink class="next-step" query=move || Puzzle::daily(today.get()).query()>
                {reactive(move || t_with(Text::PlayToday, &[("level", &level_of(today.get()))]))}
            </PuzzleLink>
        </Show>
    }
}

#[component]
fn Tomorrow() -> impl IntoView {
    let today = use_game().today;
    let tick = Trigger::new();
    let timer = set_interval_with_handle(move || tick.notify(), COUNTDOWN_TICK);
    on_cleanup(move || timer.iter().for_each(IntervalHandle::clear));
    let words = move || {
        tick.track();
        let tomorrow = today.get().plus_days(1);
        let (level, minutes) = (level_of(tomorrow), minutes_until(tomorrow));
        let [hours, minutes] = [minutes / 60, minutes % 60].map(|count| count.to_string());
        t_with(
            Text::Tomorrow,
            &[("level", &level), ("hours", &hours), ("minutes", &minutes)],
        )
    };
    view! { <span>{reactive(words)}</span> }
}

fn level_of(date: Date) -> String {
    let dealing = Puzzle::daily(date).dealing();
    dealing.map_or_else(String::new, |it| variant_name(it.size, it.difficulty))
}
