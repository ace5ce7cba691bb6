use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Figure, Icon, PuzzleLink},
    link::Puzzle,
    platform::locale::{DateFormat, number, t},
    progress::{Date, Day},
    store::use_game,
    text::Text,
};

#[component]
pub fn DailyCalendar() -> impl IntoView {
    let game = use_game();
    let (today, summary) = (game.today, game.summary());
    let open = game.puzzle.read_untracked().date();
    let (month, set_month) = signal(open.unwrap_or(today.get_untracked()).first_of_month());
    let is_latest = move || month.get().next_month() > today.get();
    let turn_forward = move || {
        if !is_latest() {
            set_month.set(month.get().next_month());
        }
    };
    let streak = move || summary.read().streak;

    // Weeks run from Monday, as the puzzles' difficulty does.
    let weekdays = move || {
        let (format, today) = (DateFormat::new(&[("weekday", "narrow")]), today.get());
        let name = |day| format.date(today.plus_days(day - today.weekday() as i32));
        (0..7)
            .map(|day| view! { <span class="weekday" aria-hidden="true">{name(day)}</span> })
            .collect_view()
    };
    let days = move || {
        let (first, today, in_full) = (
            month.get(),
            today.get(),
            DateFormat::new(&[("dateStyle", "full")]),
        );
        let day = |offset: u8| {
            let date = first.plus_days(offset.into());
            let state = summary.read().calendar.day(date);
            view! { <CalendarDay date today state name=in_full.date(date) /> }
        };
        view! {
            {(0..first.weekday()).map(|_| view! { <span aria-hidden="true" /> }).collect_view()}
            {(0..first.days_in_month()).map(day).collect_view()}
        }
    };
    view! {
        <dl class="figures">
            <Figure name=Text::CurrentStreak value=move || number(streak().current) />
            <Figure name=Text::BestStreak value=move || number(streak().best) />
        </dl>
        <Show when=move || streak().mend.is_some()>
            <p class="note">{Text::MendStreak}</p>
        </Show>
        <div class="month">
            <Button class="round" label=Text::PreviousMonth icon=Icon::PREVIOUS on_press=move || set_month.set(month.get().previous_month()) />
            <div role="status">
                <h3>{move || DateFormat::new(&[("month", "long"), ("year", "numeric")]).date(month.get())}</h3>
            </div>
            <Button class="round" label=Text::NextMonth icon=Icon::NEXT unavailable=is_latest on_press=turn_forward />
        </div>
        <div class="days">{weekdays}{days}</div>
    }
}

#[component]
fn CalendarDay(date: Date, today: Date, state: Day, name: String) -> impl IntoView {
    if date > today {
        return view! { <span class="day later" aria-hidden="true">{date.day()}</span> }.into_any();
    }
    let (class, words) = match state {
        Day::Unplayed => ("day", None),
        Day::Started => ("day started", Some(Text::DayStarted)),
        Day::SolvedLate => ("day late", Some(Text::DaySolvedLate)),
        Day::Solved => ("day solved", Some(Text::DaySolved)),
    };
    let label = words.map_or(name.clone(), |words| format!("{name}, {}", t(words)));
    view! {
        <PuzzleLink query=Puzzle::daily(date).query() class attr:aria-label=label attr:aria-current=(date == today).then_some("date")>
            {date.day()}
        </PuzzleLink>
    }
    .into_any()
}
