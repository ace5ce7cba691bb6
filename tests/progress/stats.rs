use number_match::progress::{Marks, Report, Stats, Summary};
use number_match::puzzle::{Difficulty, Size};

use crate::{TODAY, Vary, date, started, summary, won};

fn easy(reports: &[Report]) -> Stats {
    let summary = summary(reports);
    summary.group("match", "9x4", "easy").unwrap().clone()
}

/// Whether each attempt is a replay, newest first.
fn replays(reports: &[Report]) -> Vec<bool> {
    let recent = summary(reports).recent;
    recent.iter().map(|attempt| attempt.marks.replay).collect()
}

#[test]
fn a_start_counts_as_started_and_sets_nothing() {
    let expected = Stats {
        started: 1,
        ..Stats::default()
    };
    assert_eq!(easy(&[started(1)]), expected);
}

#[test]
fn wins_set_the_best_the_median_and_the_adds() {
    let mut reports = vec![
        won(1, 50).with(|r| r.adds = 3),
        won(2, 10).with(|r| r.adds = 2),
        won(3, 20).with(|r| r.adds = 4),
        started(4),
    ];
    let figures = |s: Stats| (s.won, s.median_ms, s.fewest_adds, s.wins_without_add);
    assert_eq!(easy(&reports).best_ms, Some(10));
    assert_eq!(figures(easy(&reports)), (3, Some(20), Some(2), 0));
    reports.push(won(5, 90));
    assert_eq!(figures(easy(&reports)), (4, Some(35), Some(0), 1));
}

#[test]
fn hinted_wins_and_replays_are_marked_and_set_no_time() {
    let stats = easy(&[
        won(1, 900),
        won(2, 1).with(|r| r.hints = 1),
        won(3, 2).with(|r| r.replay = true),
    ]);
    assert_eq!(stats.won, 3);
    assert_eq!((stats.best_ms, stats.median_ms), (Some(900), Some(900)));
    let marks: Vec<Marks> = stats.recent_times.iter().map(|time| time.marks).collect();
    let expected = [(false, false), (true, false), (false, true)];
    assert_eq!(
        marks,
        expected.map(|(hinted, replay)| Marks { hinted, replay })
    );
}

#[test]
fn an_earlier_attempt_at_the_same_puzzle_makes_a_replay() {
    let again = || won(2, 5).with(|r| r.puzzle = started(1).puzzle);
    assert_eq!(replays(&[again(), started(1)]), [true, false]);
    assert_eq!(easy(&[again(), started(1)]).best_ms, None);

    let other_puzzle = again().variant("9x4", "hard");
    assert_eq!(replays(&[other_puzzle, started(1)]), [false, false]);

    let won_last = won(1, 5).with(|r| r.win.as_mut().unwrap().at += 9000);
    assert_eq!(replays(&[again(), won_last]), [false, true]);
}

#[test]
fn a_replay_on_a_clock_that_is_behind_leaves_the_first_win_its_record() {
    let first = won(2, 5).with(|r| r.puzzle = started(1).puzzle);
    let reports = [first, started(1).with(|r| r.replay = true)];
    assert_eq!(replays(&reports), [false, true]);
    assert_eq!(easy(&reports).best_ms, Some(5));
}

#[test]
fn seeds_that_hash_alike_are_still_different_puzzles() {
    let at = |n, seed: &str| started(n).with(|r| r.puzzle = seed.into());
    let reports = [at(1, "an"), at(2, "c0"), at(3, "an")];
    assert_eq!(replays(&reports), [true, false, false]);
}

#[test]
fn a_fixed_game_goes_by_its_flag_alone() {
    let reports = [
        won(1, 9).fixed("classic"),
        won(2, 8).fixed("classic"),
        won(3, 7).fixed("classic").with(|r| r.replay = true),
    ];
    assert_eq!(replays(&reports), [true, false, false]);
}

#[test]
fn unlike_runs_never_share_a_record() {
    let summary = summary(&[
        won(1, 10),
        won(2, 20).variant("9x6", "easy"),
        won(3, 30).variant("9x4", "medium"),
        won(4, 40).daily(date(TODAY), date(TODAY)),
        won(5, 50).fixed("classic"),
        won(6, 0).fixed("ten"),
    ]);
    for (game, size, difficulty, best_ms, fewest_adds, fewest_moves) in [
        ("match", "9x4", "easy", Some(10), Some(0), None),
        ("match", "9x6", "easy", Some(20), Some(0), None),
        ("match", "9x4", "medium", Some(30), Some(0), None),
        ("daily", "9x4", "easy", Some(40), Some(0), None),
        ("classic", "", "", Some(50), Some(0), Some(18)),
        ("ten", "", "", None, None, None),
    ] {
        let stats = summary.group(game, size, difficulty).unwrap();
        assert_eq!(
            (
                stats.won,
                stats.best_ms,
                stats.fewest_adds,
                stats.fewest_moves
            ),
            (1, best_ms, fewest_adds, fewest_moves),
            "{game} {size} {difficulty}"
        );
    }
    let figures = |stats: &Stats| (stats.won, stats.median_ms, stats.recent_times.len());
    assert_eq!(figures(summary.game("match").unwrap()), (3, Some(20), 3));
    assert_eq!(figures(summary.total()), (6, Some(30), 5));
}

#[test]
fn ten_thousand_results_add_up() {
    let reports: Vec<Report> = (0..10_000)
        .map(|n| {
            let report = if n % 5 == 0 { started(n) } else { won(n, n) };
            let (size, level) = (
                Size::ALL[n as usize % 4],
                Difficulty::ALL[n as usize / 4 % 4],
            );
            let report = report.variant(size.code(), level.code());
            Report::from_line(&report.id, &report.to_line()).unwrap()
        })
        .collect();
    let summary = summary(&reports);

    let total = summary.total();
    assert_eq!((total.started, total.won), (10_000, 8_000));
    assert_eq!((total.best_ms, total.median_ms), (Some(1), Some(5_000)));
    let last = summary.group("match", "9x10", "expert").unwrap();
    assert_eq!((last.started, last.won, last.best_ms), (625, 500, Some(31)));

    let times = total.recent_times.iter().map(|time| time.duration_ms);
    assert!(times.eq((9_976..10_000).filter(|n| n % 5 != 0)));
    let recent = summary.recent.iter().map(|attempt| &attempt.report);
    assert!(recent.eq(reports.iter().rev().take(Summary::RECENT_ATTEMPTS)));
}
