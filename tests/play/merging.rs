//! What a backup from another device does to this one.

use number_match::{
    game::Now,
    play::{Feedback, Input},
    progress::Day,
    puzzle::{Step, solve::Ask, study::Choices},
    saves::{Settings, backup::Merged},
};
use serde_json::json;

use crate::{
    fixtures::BACKUP,
    tab::{CLASSIC, Device, EASY, EASY_SAVE, RUN, RUN_SAVE, Tab, open, today},
};

const DAILY: &str = "?daily=2026-12-25";

/// The second device's date is a minute ahead.
pub fn two_devices(query: &str) -> [Tab; 2] {
    [0, 1].map(|serial| {
        let device = Device::numbered(serial);
        device.skew_ms.set(60_000 * serial);
        device.open(query)
    })
}

pub fn swap(a: &mut Tab, b: &mut Tab) {
    let (from_a, from_b) = (a.export(), b.export());
    a.import(&from_b);
    b.import(&from_a);
}

/// How many steps stand played in each line that is on offer.
pub fn offered(tab: &Tab) -> Vec<usize> {
    let lines = tab.session.data().other_lines();
    Vec::from_iter(lines.iter().map(|it| it.other.game.history().position()))
}

/// The stars of each win in the list of results, and the best time in seconds.
fn stars_and_record(tab: &Tab) -> (Vec<u8>, Option<u32>) {
    let (summary, mode) = (tab.summary(), tab.game().mode());
    let wins = summary.recent.iter();
    let stars = wins.filter_map(|it| mode.stars(it.report.win?.signals, it.marks.replay));
    (stars.collect(), summary.total().best_ms.map(|ms| ms / 1000))
}

/// Two devices that hold one attempt, two steps in.
fn carried(query: &str) -> [Tab; 2] {
    let [mut a, mut b] = two_devices(query);
    a.follow_route(2);
    b.import(&a.export());
    [a, b]
}

/// The first device has played five steps, and the second one other.
fn differing() -> [Tab; 2] {
    let [mut a, mut b] = two_devices(EASY);
    a.follow_route(5);
    b.step(Step::Pair(*b.pairs().last().unwrap()));
    [a, b]
}

#[test]
fn the_longer_line_stands_whichever_was_saved_later() {
    let [mut a, mut b] = two_devices(CLASSIC);
    b.follow_route(30);
    a.device.wait(3600);
    a.follow_route(2);
    assert_eq!(b.import(&a.export()).merged.games, 0);
    let report = a.import(&b.export());
    assert_eq!((report.merged.games, report.differing_games), (1, 0));
    assert_eq!((a.position(), b.position()), (30, 30));
}

#[test]
fn of_lines_that_differ_the_further_stands_and_that_is_said_once() {
    let [mut a, mut b] = differing();
    let (further, shorter) = (a.export(), b.export());
    for (tab, file) in [(&mut a, shorter), (&mut b, further)] {
        assert_eq!(tab.import(&file).differing_games, 1);
        assert_eq!((tab.position(), offered(tab)), (5, vec![1]));
        assert_eq!(tab.import(&file).differing_games, 0);
        assert_ne!(tab.feedback(), Feedback::Followed);
    }
}

#[test]
fn the_other_line_can_be_taken_up_and_that_choice_travels() {
    let [mut a, mut b] = differing();
    let old = a.export();
    swap(&mut a, &mut b);
    let line = b.session.data().other_lines().remove(0).other.game;
    b.session.take_up_line(&line, b.device.now());
    assert_eq!(b.game(), &line);
    b.import(&old);
    swap(&mut a, &mut b);
    for tab in [a, b] {
        assert_eq!((tab.position(), offered(&tab)), (1, vec![5]));
    }
}

#[test]
fn the_other_line_outlasts_play_and_restart_until_it_is_discarded() {
    let [mut a, b] = differing();
    a.import(&b.export());
    a.act(Input::Restart);
    a.follow_route(1);
    a.act(Input::Undo);
    a.reload();
    assert_eq!((a.position(), offered(&a)), (0, vec![1]));
    a.session.saved().discard_line(b.game());
    a.import(&b.export());
    assert_eq!((a.position(), offered(&a)), (0, vec![]));
}

#[test]
fn a_line_that_was_carried_on_is_no_rival_even_if_it_is_shorter() {
    let [mut a, mut b] = carried(EASY);
    b.follow_route(7);
    a.import(&b.export());
    a.restart_on_another_line();
    swap(&mut a, &mut b);
    assert_eq!((b.game(), offered(&b)), (a.game(), vec![]));
    assert_eq!(b.position(), 3);
}

#[test]
fn a_move_elsewhere_leaves_a_win_its_stars_and_its_record() {
    for is_carried_before_the_win in [false, true] {
        let [mut a, mut b] = two_devices(DAILY);
        a.follow_route(1);
        b.follow_route(2);
        if is_carried_before_the_win {
            b.import(&a.export());
        }
        b.device.wait(6);
        b.win();
        swap(&mut a, &mut b);
        for tab in [a, b] {
            assert!(tab.game().is_won());
            assert_eq!(stars_and_record(&tab), (vec![3], Some(6)));
        }
    }
}

#[test]
fn a_puzzle_whose_save_has_gone_is_a_replay_from_its_first_selection() {
    let mut tab = open(EASY);
    tab.follow_route(1);
    let mut entries = tab.device.snapshot();
    entries.retain(|key, _| key.contains(":r:"));
    tab.device.entries.replace(entries);
    let mut tab = tab.device.open(EASY);
    tab.act(Input::Choose(9));
    assert_eq!(tab.game().stars(), Some(2));
    tab.win();
    assert_eq!(stars_and_record(&tab), (vec![2], None));
}

#[test]
fn of_two_finishes_of_one_attempt_the_better_stands() {
    let [mut a, mut b] = carried(EASY);
    a.ask(Ask::Hint);
    a.win();
    b.device.wait(20);
    b.win();
    swap(&mut a, &mut b);
    for mut tab in [a, b] {
        assert_eq!(stars_and_record(&tab), (vec![3], Some(20)));
        assert_eq!((tab.game().stars(), tab.reports().len()), (Some(3), 1));
    }
}

#[test]
fn a_finish_with_fewer_stars_keeps_its_record_time_and_is_no_second_game() {
    let [mut a, mut b] = carried(EASY);
    a.act(Input::Undo);
    a.device.wait(6);
    a.win();
    b.device.wait(17);
    b.win();
    swap(&mut a, &mut b);
    for tab in [a, b] {
        assert_eq!(stars_and_record(&tab), (vec![3], Some(6)));
        let total = tab.summary().total().clone();
        assert_eq!((total.started, total.won), (1, 1));
    }
}

#[test]
fn a_better_finish_that_came_late_leaves_the_day_its_streak() {
    let [mut a, mut b] = carried(DAILY);
    a.ask(Ask::Hint);
    a.win();
    // Release 1.0 did not note the day on which an attempt began.
    let forget_day = |save: &mut serde_json::Value| save["timeline"]["beganOn"] = json!(null);
    b.device.edit("game:daily=2026-12-25", forget_day);
    b.reload();
    for step in b.route().into_iter().skip(2) {
        let Step::Pair(pair) = step else {
            panic!("a dealt route has no Add")
        };
        for cell in pair.cells() {
            let (today, now) = (today().plus_days(5), b.device.now());
            b.session.apply(Input::Choose(cell), Now { today, ..now });
        }
    }
    assert_eq!(b.summary().calendar.day(today()), Day::SolvedLate);
    swap(&mut a, &mut b);
    for tab in [a, b] {
        assert_eq!(tab.summary().calendar.day(today()), Day::Solved);
        assert_eq!(stars_and_record(&tab).0, [3]);
    }
}

#[test]
fn a_backup_from_before_restart_or_play_again_changes_nothing() {
    let mut tab = open(EASY);
    tab.follow_route(9);
    tab.go(RUN);
    tab.lose();
    let file = tab.export();
    tab.act(Input::PlayAgain);
    tab.go(EASY);
    tab.restart_on_another_line();
    let before = tab.device.snapshot();
    assert!(!tab.import_with_summary(&file).has_changed());
    assert_eq!(tab.device.snapshot(), before);
}

#[test]
fn a_backup_brings_back_a_game_that_was_erased_and_begun_again() {
    let mut tab = open(EASY);
    tab.follow_route(9);
    let file = tab.export();
    tab.session.erase(tab.device.now());
    tab.follow_route(1);
    tab.import(&file);
    assert_eq!(tab.position(), 9);
}

#[test]
fn a_damaged_lineage_costs_no_game() {
    let [mut a, b] = differing();
    let name = EASY_SAVE.replace("game:", "lineage:");
    a.device.edit(&name, |it| it["value"]["seen"] = json!([]));
    a.import(&b.export());
    assert_eq!((a.position(), offered(&a)), (5, vec![1]));
}

#[test]
fn a_slip_elsewhere_does_not_shorten_the_streak_of_studies() {
    let [mut a, mut b] = two_devices("?mode=study&seed=a");
    a.win();
    b.go("?mode=study&seed=b");
    b.step(Step::Pair(Choices::on(b.game().board()).unwrap().losing[0]));
    swap(&mut a, &mut b);
    assert_eq!([a, b].map(|it| it.session.data().study_streak()), [1, 1]);
}

#[test]
fn having_seen_the_tutorial_is_no_changed_setting() {
    let [mut a, mut b] = two_devices(EASY);
    (b.session.saved()).change_settings(&|it: &mut Settings| it.has_seen_tutorial = true, 1);
    assert!(!a.import_with_summary(&b.export()).has_changed());
    assert!(a.session.data().settings().has_seen_tutorial);
}

#[test]
fn the_better_of_two_wins_stands() {
    let [mut quick, mut slow] = two_devices(EASY);
    quick.win();
    slow.follow_route(1);
    slow.device.wait(100);
    slow.win();
    let best = quick.game().best_finish();
    quick.act(Input::PlayAgain);
    quick.follow_route(1);
    quick.import(&slow.export());
    assert_eq!(quick.game().best_finish(), best);
}

#[test]
fn an_old_backup_does_not_end_a_replay_that_holds_its_win() {
    let [mut tab, _] = two_devices(EASY);
    tab.win();
    let won = tab.export();
    tab.act(Input::PlayAgain);
    tab.follow_route(2);
    assert_eq!(tab.import(&won).merged, Merged::default());
    assert_eq!(tab.position(), 2);
}

#[test]
fn a_later_stage_beats_a_cleared_earlier_one() {
    let [mut a, mut b] = two_devices(RUN);
    a.clear_a_stage();
    b.play_any_pair();
    b.device.edit(RUN_SAVE, |save| {
        save["run"] = json!({"stage": 3, "banked": 500, "wasHelped": false});
    });
    a.import(&b.export());
    assert_eq!((a.game().run().stage, a.position()), (3, 1));
}

#[test]
fn settings_merge_field_by_field() {
    let [mut tab, _] = two_devices(EASY);
    let later_than_the_backup = 1_900_000_000_000;
    let choose = |it: &mut Settings| it.language = "fr".into();
    (tab.session.saved()).change_settings(&choose, later_than_the_backup);
    assert_eq!(tab.import(BACKUP).changed_settings, 3);
    let settings = tab.session.data().settings();
    assert_eq!([settings.language, settings.theme], ["fr", "dark"]);
    assert!(settings.tint_families && !settings.turn_board);
}

#[test]
fn twelve_games_on_each_side_make_twenty_four() {
    let [mut a, mut b] = two_devices(EASY);
    a.leave_games(0..12);
    b.leave_games(12..24);
    a.import(&b.export());
    a.reload();
    a.leave_games(24..25);
    assert_eq!(a.session.data().games().len(), 25);
}
