//! One day of the daily puzzle, as the calendar and the card's week draw it.

use leptos::prelude::*;

use super::widgets::{Glyph, Icon, PuzzleLink, Show, reactive};
use crate::{
    link::Puzzle,
    platform::locale::{t, t_count},
    progress::{Date, Day},
    store::{use_daily, use_game},
    text::Text,
};

/// A link to a date's puzzle, once it is out. It shows `face`, and is called `name`.
#[component]
pub fn DayLink(date: Date, face: String, name: String) -> impl IntoView {
    let (daily, today) = (use_daily(), use_game().today);
    let face = StoredValue::new(face);
    let look = move || look_of(daily.with_calendar(|calendar| calendar.day(date)));
    let stars = move || daily.stars(date);
    let label = Signal::derive(move || {
        let mut parts = vec![name.clone()];
        parts.extend(look().1.map(t));
        parts.extend((stars() > 0).then(|| t_count(Text::Stars, stars().into(), &[])));
        parts.join(", ")
    });
    let later = move || view! { <span class="date later" aria-hidden="true"><b>{face.get_value()}</b></span> };
    view! {
        <Show when=move || date <= today.get() fallback=later>
            <PuzzleLink
                query=Puzzle::daily(date).query()
                class=Signal::derive(move || look().0)
                attr:aria-label=label
                attr:aria-current=move || (date == today.get()).then_some("date")
            >
                <b>{face.get_value()}</b>
                <span class="date-stars">
                    {reactive(move || (0..stars()).map(|_| view! { <Glyph icon=Icon::STAR /> }).collect_view())}
                </span>
            </PuzzleLink>
        </Show>
    }
}

/// A day's classes, and its words.
pub fn look_of(day: Day) -> (&'static str, Option<Text>) {
    match day {
        Day::Unplayed => ("date", None),
        Day::Started => ("date started", Some(Text::DayStarted)),
        Day::SolvedLate => ("date late", Some(Text::DaySolvedLate)),
        Day::Solved => ("date solved", Some(Text::DaySolved)),
    }
}

/// Leads to yesterday's puzzle, for a streak that solving it today would mend.
#[component]
pub fn MendLink() -> impl IntoView {
    let today = use_game().today;
    let query = move || Puzzle::daily(today.get().plus_days(-1)).query();
    view! { <PuzzleLink class="next-step" query>{Text::MendStreak}</PuzzleLink> }
}
