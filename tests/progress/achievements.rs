use number_match::{
    modes::records,
    progress::{Feat, Goal, RecordSpec, Report, Requirement, Summary},
    puzzle::{Difficulty, Size},
};

use crate::{TODAY, Vary, date, started, summary, won};

fn progress(summary: &Summary) -> Vec<(&'static str, u32, u32)> {
    let all = summary.achievements.iter();
    all.map(|goal| (goal.code, goal.have, goal.need)).collect()
}

fn earned(reports: &[Report]) -> Vec<&'static str> {
    let all = summary(reports).achievements.into_iter();
    all.filter(|a| a.is_earned()).map(|a| a.code).collect()
}

#[test]
fn a_new_player_has_everything_ahead() {
    let expected = [
        ("explorer", 0, 4),
        ("challenge", 0, 4),
        ("domain", 0, 16),
        ("no-expansion", 0, 1),
        ("at-a-glance", 0, 1),
        ("no-turning-back", 0, 1),
        ("streak-3", 0, 3),
        ("streak-7", 0, 7),
        ("streak-30", 0, 30),
        ("thrifty", 0, 1),
        ("fifth-stage", 0, 1),
        ("tenth-stage", 0, 1),
        ("perfect-score", 0, 1),
        ("at-par", 0, 1),
    ];
    assert_eq!(progress(&summary(&[started(1)])), expected);
}

#[test]
fn domain_takes_all_sixteen_cells() {
    let mut reports = Vec::new();
    for size in Size::ALL {
        for difficulty in Difficulty::ALL {
            assert!(!earned(&reports).contains(&"domain"));
            reports.push(won(reports.len() as u32, 1).variant(size.code(), difficulty.code()));
        }
    }
    assert_eq!((records::MATCH.variants(), reports.len()), (16, 16));
    assert_eq!(earned(&reports[..4]), ["challenge"]);
    assert_eq!(earned(&reports[..13]), ["explorer", "challenge"]);
    assert_eq!(earned(&reports), ["explorer", "challenge", "domain"]);
}

#[test]
fn daily_wins_fill_the_same_cells() {
    let today = date(TODAY);
    let summary = summary(&[
        won(1, 1),
        won(2, 1).daily(today, today),
        won(3, 1).daily(today, today).variant("9x8", "easy"),
        won(4, 1).fixed("classic"),
    ]);
    let expected = [("explorer", 2, 4), ("challenge", 1, 4), ("domain", 2, 16)];
    assert_eq!(progress(&summary)[..3], expected);
}

#[test]
fn a_signal_earns_its_special_only_where_it_is_declared() {
    let (dealt, ten, classic) = (
        won(1, 1),
        won(1, 1).fixed("ten"),
        won(1, 1).fixed("classic"),
    );
    for (win, signal, expected) in [
        (&dealt, records::NO_ADD, &["no-expansion"][..]),
        (&dealt, records::NO_HINT, &["at-a-glance"]),
        (&dealt, records::NO_UNDO, &["no-turning-back"]),
        (&dealt, records::AT_PAR, &[]),
        (&ten, records::PERFECT_SCORE, &["perfect-score"]),
        (&ten, records::NO_HINT, &[]),
        (&classic, records::NO_HINT, &["at-a-glance"]),
        (&classic, records::AT_PAR, &["at-par"]),
    ] {
        assert_eq!(earned(&[win.clone().signal(signal), won(2, 1)]), expected);
    }
}

#[test]
fn a_streak_achievement_outlives_its_streak() {
    let day = |n: u32| date("2026-01-01").plus_days(n as i32);
    let reports: Vec<Report> = (0..8).map(|n| won(n, 1).daily(day(n), day(n))).collect();
    let expected = [("streak-3", 3, 3), ("streak-7", 7, 7), ("streak-30", 8, 30)];
    assert_eq!(progress(&summary(&reports))[6..9], expected);
    assert_eq!(summary(&reports).streak.current, 0);
}

#[test]
fn the_engine_serves_a_game_it_has_never_seen() {
    const NO_TORCH: Feat = Feat::new(31);
    const fn goal(code: &'static str, requires: Requirement) -> Goal {
        Goal { code, requires }
    }
    const MAZE: RecordSpec = RecordSpec {
        code: "maze",
        sizes: &["small", "vast"],
        difficulties: &["lit", "dim", "dark"],
        goals: &[
            goal("walker", Requirement::EverySize),
            goal("owl", Requirement::EveryDifficulty),
            goal("mapper", Requirement::EveryVariant),
            goal("bat", Requirement::Signal(NO_TORCH)),
        ],
        ..records::TEN
    };
    let maze = |n, size, light| won(n, 1).fixed("maze").variant(size, light);
    let reports = [
        maze(1, "small", "dim"),
        maze(2, "vast", "dim").signal(NO_TORCH),
        maze(3, "vast", "dark"),
        maze(4, "vast", "dark"),
    ];
    assert_eq!(
        progress(&Summary::of(&[MAZE], &reports, date(TODAY))),
        [
            ("walker", 2, 2),
            ("owl", 2, 3),
            ("mapper", 3, 6),
            ("bat", 1, 1)
        ]
    );
}
