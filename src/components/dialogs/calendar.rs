use leptos::prelude::*;

use crate::{
    components::{
        icon::Icon,
        widgets::{
            Button, PuzzleLink, all, decoration, div, figure, live, nothing, rebuilt, region, tag,
            text, words,
        },
    },
    platform::locale::{DateFormat, number, t},
    progress::{Calendar, Date, Day, Streak},
    session::identity::PuzzleId,
    store::use_store,
    text::Text,
};

#[component]
pub fn DailyCalendar() -> AnyView {
    let store = use_store();
    let (summary, today) = (store.summary(), store.today.get());
    let open = match store.puzzle.get() {
        PuzzleId::Daily(date) => date,
        _ => today,
    };
    let month = RwSignal::new(open.first_of_month());
    let turn = move |label, icon, to: fn(Date) -> Date| {
        Button::calling(label, move || month.set(to(month.get_untracked())))
            .icon(icon)
            .class("round")
    };
    let title = live(move || {
        words(DateFormat::new(&[("month", "long"), ("year", "numeric")]).date(month.get()))
    });
    let head = vec![
        turn(Text::PreviousMonth, Icon::PREVIOUS, Date::previous_month).view(),
        region("status", "", None, vec![tag("h3", "", vec![title])]),
        turn(Text::NextMonth, Icon::NEXT, Date::next_month)
            .disabled(move || month.get().next_month() > today)
            .view(),
    ];
    let mend = summary
        .streak
        .mend
        .map_or_else(nothing, |_| text("p", "note", t(Text::MendStreak)));
    all(vec![
        tag("dl", "figures", streak_figures(summary.streak)),
        mend,
        div("month", head),
        rebuilt(move || days(&summary.calendar, month.get(), today)),
    ])
}

pub fn streak_figures(streak: Streak) -> Vec<AnyView> {
    vec![
        figure(Text::CurrentStreak, number(streak.current)),
        figure(Text::BestStreak, number(streak.best)),
    ]
}

/// Weeks run from Monday, as the puzzles' difficulty does.
fn days(calendar: &Calendar, first: Date, today: Date) -> AnyView {
    let (weekday, in_full) = (
        DateFormat::new(&[("weekday", "narrow")]),
        DateFormat::new(&[("dateStyle", "full")]),
    );
    let monday = today.plus_days(-(today.weekday() as i32));
    let mut cells: Vec<AnyView> = (0..7)
        .map(|day| decoration("weekday", vec![words(weekday.date(monday.plus_days(day)))]))
        .collect();
    cells.extend((0..first.weekday()).map(|_| decoration("", Vec::new())));
    for offset in 0..first.days_in_month() {
        let date = first.plus_days(offset.into());
        let numeral = vec![words(date.day().to_string())];
        if date > today {
            cells.push(decoration("day later", numeral));
            continue;
        }
        let (class, state) = match calendar.day(date) {
            Day::Unplayed => ("day", None),
            Day::Started => ("day started", Some(Text::DayStarted)),
            Day::SolvedLate => ("day late", Some(Text::DaySolvedLate)),
            Day::Solved => ("day solved", Some(Text::DaySolved)),
        };
        let label = in_full.date(date)
            + &state
                .map(|state| format!(", {}", t(state)))
                .unwrap_or_default();
        let current = (date == today).then_some("date");
        cells.push(
            PuzzleLink {
                puzzle: PuzzleId::Daily(date),
                class,
                label: Some(label),
                current,
            }
            .view(numeral),
        );
    }
    div("days", cells)
}
