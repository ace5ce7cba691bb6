use number_match::{
    modes::records,
    progress::{Date, Feat, Feats, LineError, Report, Rewards, Summary, Win},
    puzzle::Seed,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{Vary, seeded, started, summary, won};

/// Stored by the first release. Every later one must read them.
const WON_LINE: &str = "1,match,9x4,easy,s00001,9,4,4,i,0,0,1xg0,tlpxm0,tlpxzw,fuyu,4,0";
const STARTED_LINE: &str = "1,classic,,,,9,4,4,0,0,0,0,tlpxm0,,,,1";

#[test]
fn the_stored_form_is_frozen() {
    let win = won(1, 90_000).signal(records::NO_UNDO);
    let start = started(1).fixed("classic").with(|r| r.replay = true);
    for (report, line) in [(win, WON_LINE), (start, STARTED_LINE)] {
        assert_eq!(report.to_line(), line);
        assert_eq!(Report::from_line(&report.id, line), Ok(report));
    }
}

#[test]
fn ten_thousand_of_the_longest_usual_results_fit_in_two_megabytes() {
    let long = won(1, 3_600_000).variant("9x10", "medium");
    let long = long.with(|r| (r.rows, r.moves, r.hints) = (120, 540, 100));
    let day = crate::date("2026-12-25");
    let key = format!("number-match:r:{}", long.id);
    let characters = key.len() + long.daily(day, day).to_line().len();
    assert!(10_000 * 2 * characters <= 2_000_000, "{characters}");
}

#[test]
fn a_damaged_line_is_told_from_a_newer_one() {
    let read = |line: &str| Report::from_line("a1", line).err();
    for end in 0..WON_LINE.len() {
        assert_eq!(read(&WON_LINE[..end]), Some(LineError::Damaged), "{end}");
    }
    let long_seed = "é".repeat(Seed::MAX_CHARS + 1);
    for (field, value) in [
        (0, "0"),
        (0, "hello"),
        (1, ""),
        (1, "<b>"),
        (4, "two words"),
        (4, &long_seed),
        (5, ""),
        (5, "-1"),
        (5, "+1"),
        (11, "1z141z4"),
        (13, ""),
        (14, "zzzzz"),
        (15, ""),
        (16, "2"),
        (16, "0,0"),
    ] {
        let mut fields: Vec<&str> = WON_LINE.split(',').collect();
        fields[field] = value;
        assert_eq!(read(&fields.join(",")), Some(LineError::Damaged), "{value}");
    }
    assert_eq!(read("{\"a\":1,\"b\":2}"), Some(LineError::Damaged));
    assert_eq!(read("2,any shape at all"), Some(LineError::Newer));
    assert_eq!(
        read(&format!("10,{}", "x".repeat(9999))),
        Some(LineError::Newer)
    );
    for id in ["", "A1", "a:1", &"a".repeat(33)] {
        assert_eq!(Report::from_line(id, WON_LINE), Err(LineError::Damaged));
    }
}

#[test]
fn a_win_beats_a_start_and_the_better_win_stands() {
    let start = started(1);
    let further = started(1).with(|r| r.duration_ms = 999_000);
    let with_add = won(1, 5_000).with(|r| (r.adds, r.moves) = (1, 22));
    let (slow, quick) = (won(1, 100_000), won(1, 90_000));
    let later_but_clean =
        (slow.clone().signal(records::NO_HINT)).with(|r| r.win.as_mut().unwrap().at += 1);
    let rising = [start, further, with_add, slow, quick, later_but_clean];
    for (i, a) in rising.iter().enumerate() {
        for (j, b) in rising.iter().enumerate() {
            assert_eq!(a.supersedes(b), i > j, "{i} against {j}");
        }
    }
}

fn number() -> impl Strategy<Value = u32> {
    prop_oneof![0..2u32, Just(u32::MAX), any::<u32>()]
}

fn any_date() -> impl Strategy<Value = Date> {
    select(&["0001-01-01", "1969-12-31", "2026-12-25", "9999-12-31"]).prop_map(crate::date)
}

prop_compose! {
    fn any_report()(
        (game, size, difficulty) in select(&[
            ("match", "9x4", "easy"),
            ("match", "9x10", "expert"),
            ("daily", "9x6", "hard"),
            ("ten", "", ""),
            ("classic", "", ""),
            ("classic", "9x4", ""),
            ("unknown", "", ""),
        ]),
        puzzle in prop_oneof![
            "[a-b]?",
            "[a-z0-9_\\-é数🎲\u{2028}]{1,64}",
            any_date().prop_map(|date| date.to_string()),
        ],
        [columns, start_rows, rows, moves, hints, adds, duration_ms, started_at]
            in proptest::array::uniform8(number()),
        replay: bool,
        win in proptest::option::of((number(), any_date(), 0..32u8)),
    ) -> Report {
        Report {
            id: "a1".into(),
            game: game.into(),
            size: size.into(),
            difficulty: difficulty.into(),
            win: win.map(|(at, on, signal)| {
                Win { at, on, signals: Feats::NONE.with(Feat::new(signal)) }
            }),
            puzzle, columns, start_rows, rows, moves, hints, adds, duration_ms, replay, started_at,
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(256))]

    #[test]
    fn a_line_reads_back_as_its_report(report in any_report()) {
        prop_assert_eq!(Report::from_line(&report.id, &report.to_line()), Ok(report));
    }

    #[test]
    fn an_edited_line_is_refused_or_reads_as_a_report_that_can_be_stored(
        at in 0..WON_LINE.len(),
        cut in 0..3usize,
        insert in "[,0-9a-zé ]{0,3}",
    ) {
        let mut line = WON_LINE.to_owned();
        line.replace_range(at..(at + cut).min(line.len()), &insert);
        if let Ok(report) = Report::from_line("a1", &line) {
            prop_assert_eq!(Report::from_line("a1", &report.to_line()), Ok(report));
        }
    }

    #[test]
    fn merging_ignores_order_and_repetition(reports in prop::collection::vec(any_report(), 1..6)) {
        let keep = |old, new| if Report::supersedes(new, old) { new } else { old };
        let twice_backward = reports.iter().chain(&reports).rev();
        prop_assert_eq!(reports.iter().reduce(keep), twice_backward.reduce(keep));
    }

    #[test]
    fn extreme_reports_add_up_the_same_in_any_order(
        mut reports in prop::collection::vec(any_report(), 1..30),
        today in any_date(),
    ) {
        for (index, report) in reports.iter_mut().enumerate() {
            report.id = index.to_string();
        }
        let outcome = |reports: &[Report]| {
            (Summary::of(records::all(), reports, today), Rewards::of(records::all(), reports, "0"))
        };
        let forward = outcome(&reports);
        reports.reverse();
        prop_assert_eq!(forward, outcome(&reports));
    }
}

#[test]
fn undeclared_games_and_variants_are_left_out() {
    let reports = [
        won(1, 1).fixed("unknown"),
        won(2, 1).variant("9x12", "easy"),
        won(3, 1).variant("", ""),
        won(4, 1).fixed("classic").variant("9x4", ""),
    ];
    assert_eq!(summary(&reports), summary(&[]));
    assert_eq!(summary(&reports).game("unknown"), None);
    assert_eq!(summary(&reports).group("match", "9x12", "easy"), None);
}

#[test]
fn a_selection_alone_makes_no_replay_and_gives_way_to_a_step() {
    let at = |report: Report| report.with(|r| r.puzzle = "same".into());
    let selected = |n| at(started(n)).with(|r| r.rows = 0);
    let best_ms = |reports: &[Report]| summary(reports).group("match", "9x4", "easy")?.best_ms;
    assert_eq!(best_ms(&[selected(1), at(won(3, 5))]), Some(5));
    assert_eq!(best_ms(&[at(started(1)), selected(2), at(won(3, 5))]), None);
    assert!(at(started(1)).supersedes(&selected(1).with(|r| r.duration_ms = 9)));
}
