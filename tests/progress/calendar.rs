use number_match::{
    modes::records,
    progress::{Calendar, Date, Day, Feats, Report},
};

use crate::{TODAY, Vary, date, started, summary, won};

fn day(from_today: i32) -> Date {
    date(TODAY).plus_days(from_today)
}

/// Wins as (the puzzle's day, the day it was won), counted from today.
fn wins(days: &[(i32, i32)]) -> Vec<Report> {
    let win = |(n, &(puzzle, on))| won(n, 1).daily(day(puzzle), day(on));
    (0..).zip(days).map(win).collect()
}

/// Current, best, and whether yesterday's puzzle would mend a run.
fn streak(days: &[(i32, i32)]) -> (u32, u32, bool) {
    let streak = summary(&wins(days)).streak;
    assert!(streak.mend.is_none_or(|date| date == day(-1)));
    (streak.current, streak.best, streak.mend.is_some())
}

#[test]
fn a_streak_waits_for_today_to_be_played() {
    assert_eq!(streak(&[]), (0, 0, false));
    assert_eq!(streak(&[(-2, -2), (-1, -1)]), (2, 2, false));
    assert_eq!(streak(&[(-2, -2), (-1, -1), (0, 0)]), (3, 3, false));
}

#[test]
fn a_missed_day_ends_a_streak_and_keeps_the_best() {
    assert_eq!(streak(&[(-3, -3), (-2, -2)]), (0, 2, true));
    assert_eq!(streak(&[(-3, -3), (-2, -2), (0, 0)]), (1, 2, true));
    assert_eq!(streak(&[(-4, -4), (-3, -3)]), (0, 2, false));
}

#[test]
fn a_game_over_midnight_counts_for_its_own_date() {
    assert_eq!(streak(&[(-2, -2), (-1, 0)]), (2, 2, false));
}

#[test]
fn an_older_day_does_not_mend_a_streak() {
    assert_eq!(
        streak(&[(-3, -3), (-1, -1), (0, 0), (-2, 0)]),
        (2, 2, false)
    );
}

#[test]
fn tomorrow_may_be_won_early() {
    assert_eq!(streak(&[(-1, -1), (0, 0), (1, 0)]), (3, 3, false));
    assert_eq!(streak(&[(-2, -2), (-1, -1), (1, 0)]), (2, 2, false));
}

#[test]
fn a_date_skipped_at_the_date_line_can_be_played_from_either_side() {
    assert_eq!(streak(&[(-2, -2), (-1, -2), (0, 0)]), (3, 3, false));
    assert_eq!(streak(&[(-2, -2), (0, 0), (-1, 0)]), (3, 3, false));
}

#[test]
fn a_date_repeated_at_the_date_line_counts_once_and_loses_nothing() {
    assert_eq!(streak(&[(-1, -1), (0, 0), (0, 0)]), (2, 2, false));
    assert_eq!(streak(&[(0, 0), (1, 1), (2, 1)]), (3, 3, false));
    assert_eq!(streak(&[(1, 1), (2, 1)]), (2, 2, false));
}

#[test]
fn wins_under_a_clock_set_far_ahead_are_not_current() {
    assert_eq!(streak(&[(0, 0), (300, 300), (301, 301)]), (1, 2, false));
}

#[test]
fn a_day_shows_its_best_attempt() {
    let mut reports = wins(&[(-9, 0), (-8, -8), (-8, 0)]);
    reports.push(started(7).daily(day(-8), day(0)));
    reports.push(started(8).daily(day(-7), day(0)));
    reports.push(won(9, 1).with(|seeded| seeded.puzzle = day(-6).to_string()));
    let calendar = summary(&reports).calendar;
    assert_eq!(
        [-9, -8, -7, -6].map(|offset| calendar.day(day(offset))),
        [Day::SolvedLate, Day::Solved, Day::Started, Day::Unplayed]
    );
}

#[test]
fn only_real_dates_in_full_form_are_read() {
    for text in ["2028-02-29", "0001-01-01", "9999-12-31"] {
        assert_eq!(date(text).to_string(), text);
    }
    for text in [
        "2026-02-29",
        "2100-02-29",
        "2026-13-01",
        "0000-01-01",
        "2026-1-01",
        "+026-01-01",
        "2026-01-é",
    ] {
        assert_eq!(Date::parse(text), None, "{text}");
    }
    assert_eq!(date("2026-12-21").weekday(), 0);
}

#[test]
fn months_step_across_years_and_stop_at_the_ends() {
    for (within, length, previous, first, next) in [
        ("2026-12-25", 31, "2026-11-01", "2026-12-01", "2027-01-01"),
        ("2027-01-31", 31, "2026-12-01", "2027-01-01", "2027-02-01"),
        ("2028-02-01", 29, "2028-01-01", "2028-02-01", "2028-03-01"),
        ("0001-01-09", 31, "0001-01-01", "0001-01-01", "0001-02-01"),
        ("9999-12-09", 31, "9999-11-01", "9999-12-01", "9999-12-01"),
    ] {
        let day = date(within);
        assert_eq!(day.days_in_month(), length);
        assert_eq!(
            [day.previous_month(), day.first_of_month(), day.next_month()],
            [previous, first, next].map(date)
        );
        assert_eq!([i32::MIN, i32::MAX].map(|far| day.plus_days(far)), [day; 2]);
    }
}

#[test]
fn a_day_keeps_the_feats_of_each_win_and_knows_a_replay() {
    let mut reports = wins(&[(-1, -1), (0, 0), (0, 0)]);
    reports[2] = reports[2].clone().signal(records::NO_ADD);
    reports.push(started(7).daily(day(-2), day(-2)));
    reports.push(won(8, 1));
    let calendar = Calendar::of_reports(records::all(), reports.clone());
    assert_eq!(calendar, summary(&reports).calendar);
    let wins = |date| calendar.wins(date).collect::<Vec<_>>();
    assert_eq!(wins(day(-2)), []);
    assert_eq!(wins(day(-1)), [(Feats::NONE, false)]);
    let without_add = Feats::NONE.with(records::NO_ADD);
    assert_eq!(wins(day(0)), [(Feats::NONE, false), (without_add, true)]);
}

#[test]
fn a_month_is_full_with_its_last_day_however_late() {
    let november: Vec<_> = (-54..=-25).map(|puzzle| (puzzle, 0)).collect();
    let is_full = |days| {
        summary(&wins(days))
            .calendar
            .is_month_full(date("2026-11-17"))
    };
    assert!(is_full(&november));
    assert!(!is_full(&november[1..]));
    assert!(!is_full(&november[..29]));
}

#[test]
fn a_week_runs_from_monday_across_the_new_year() {
    for today in ["2026-12-28", "2027-01-03"] {
        let [monday, .., sunday] = date(today).week();
        assert_eq!([monday, sunday], [date("2026-12-28"), date("2027-01-03")]);
    }
}
