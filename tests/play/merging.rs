//! What a backup from another device does to this one.

use number_match::{
    modes::records,
    play::Input,
    progress::Summary,
    puzzle::Step,
    saves::{Settings, backup::Merged},
};
use serde_json::json;

use crate::{
    fixtures::BACKUP,
    tab::{CLASSIC, Device, EASY, RUN, RUN_SAVE, Tab, today},
};

const DAILY: &str = "?daily=2026-12-25";

/// The second device's date is a minute ahead.
fn two_devices(query: &str) -> [Tab; 2] {
    [0, 1].map(|serial| {
        let device = Device::numbered(serial);
        device.skew_ms.set(60_000 * serial);
        device.open(query)
    })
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
fn of_lines_that_differ_the_further_stands_and_that_is_said() {
    let [mut a, mut b] = two_devices(EASY);
    a.follow_route(5);
    b.step(Step::Pair(*b.pairs().last().unwrap()));
    let (further, shorter) = (a.export(), b.export());
    assert_eq!(a.import(&shorter).differing_games, 1);
    assert_eq!(b.import(&further).differing_games, 1);
    assert_eq!((a.position(), b.position()), (5, 5));
}

#[test]
fn a_tap_elsewhere_leaves_a_win_clean_and_a_move_makes_it_a_replay() {
    for has_moved in [false, true] {
        let [mut a, mut b] = two_devices(DAILY);
        a.follow_route(usize::from(has_moved));
        a.act(Input::Choose(a.pairs()[0].cells()[0]));
        b.win();
        a.import(&b.export());
        assert!(a.game().is_won());
        let summary = Summary::of(records::all(), &a.reports(), today());
        let daily = summary.group("daily", "9x8", "hard").unwrap();
        assert_eq!(daily.best_ms.is_none(), has_moved);
    }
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
