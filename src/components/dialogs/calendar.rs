use leptos::prelude::*;

use crate::{
    components::{
        day::{DayLink, MendLink, look_of},
        widgets::{Button, Figure, Glyph, Icon, Show, reactive},
    },
    platform::locale::{DateFormat, number, t_with},
    progress::{Date, Day},
    store::{use_daily, use_game},
    text::Text,
};

#[component]
pub fn DailyCalendar() -> impl IntoView {
    let (game, daily) = (use_game(), use_daily());
    // The store hears of wins, and the calendar also shows days that were only started.
    daily.refresh();
    let (today, streak) = (game.today, move || daily.streak());
    let open = game.puzzle.read_untracked().date();
    let (month, set_month) = signal(open.unwrap_or(today.get_untracked()).first_of_month());
    let is_latest = move || month.get().next_month() > today.get();
    let turn_back = move || set_month.set(month.get().previous_month());
    let turn_forward = move || {
        if !is_latest() {
            set_month.set(month.get().next_month());
        }
    };
    let name = move || DateFormat::new(&[("month", "long"), ("year", "numeric")]).date(month.get());
    view! {
        <dl class="figures">
            <Figure name=Text::CurrentStreak value=move || number(streak().current) />
            <Figure name=Text::BestStreak value=move || number(streak().best) />
        </dl>
        <Show when=move || streak().mend.is_some()>
            <p><MendLink /></p>
        </Show>
        <div class="calendar-head">
            <Button class="round" label=Text::PreviousMonth icon=Icon::PREVIOUS on_press=turn_back attr:data-repeats="" />
            <div role="status">
                <h3>{reactive(name)}</h3>
                <MonthTally month />
            </div>
            <Button
                class="round"
                label=Text::NextMonth
                icon=Icon::NEXT
                attr:data-repeats=""
                unavailable=is_latest
                on_press=turn_forward
            />
        </div>
        {reactive(move || view! { <MonthDays first=month.get() /> })}
        <Legend />
    }
}

#[component]
fn MonthTally(month: ReadSignal<Date>) -> impl IntoView {
    let daily = use_daily();
    let tally = move || {
        let (first, days) = (month.get(), month.get().days_in_month());
        let is_solved =
            |day: &u8| daily.with_calendar(|it| it.is_solved(first.plus_days((*day).into())));
        let solved = (0..days).filter(is_solved).count().to_string();
        let words = t_with(
            Text::ProgressOf,
            &[("have", &solved), ("need", &days.to_string())],
        );
        view! { <p class="tally">{words}</p> }
    };
    view! {
        <Show when=move || daily.with_calendar(|it| it.is_month_full(month.get())) fallback=move || tally>
            <p class="tally full"><Glyph icon=Icon::STAR />{Text::FullMonth}</p>
        </Show>
    }
}

#[component]
fn MonthDays(first: Date) -> impl IntoView {
    let (narrow, in_full) = (
        DateFormat::new(&[("weekday", "narrow")]),
        DateFormat::new(&[("dateStyle", "full")]),
    );
    let heading = |date| view! { <span class="note" aria-hidden="true">{narrow.date(date)}</span> };
    let day = |offset: u8| {
        let date = first.plus_days(offset.into());
        view! { <DayLink date face=date.day().to_string() name=in_full.date(date) /> }
    };
    view! {
        <div class="calendar-days">
            {first.week().map(heading)}
            {(0..first.weekday()).map(|_| view! { <span aria-hidden="true" /> }).collect_view()}
            {(0..first.days_in_month()).map(day).collect_view()}
        </div>
    }
}

#[component]
fn Legend() -> impl IntoView {
    let entry = |(class, words): (&'static str, Option<Text>)| {
        view! { <li><span class=class><b /></span>{words.map(IntoRender::into_render)}</li> }
    };
    let days = [Day::Solved, Day::SolvedLate, Day::Started].map(look_of);
    view! {
        <ul class="calendar-legend" aria-label=Text::Legend>
            {days.map(entry)}
            {entry(("date today", Some(Text::DayToday)))}
        </ul>
    }
}
