//! Two tabs on one device.

use number_match::{
    play::{Feedback, Input},
    saves::{NAMESPACE, Settings, Topic},
};

use crate::tab::{CLASSIC, Device, EASY, EASY_SAVE, open};

#[test]
fn tabs_on_different_puzzles_keep_each_others_games_and_results() {
    let mut first = open(EASY);
    let mut second = first.device.open(CLASSIC);
    for _ in 0..40 {
        first.follow_route(1);
        second.follow_route(1);
    }
    first.reload();
    second.reload();
    assert!(first.game().is_won() && second.game().is_won());
    assert_eq!(first.wins(), 2);
}

#[test]
fn tabs_on_one_puzzle_follow_each_other_without_writing_back() {
    let mut first = open(EASY);
    let mut second = first.device.open(EASY);
    first.follow_route(2);
    let stored = first.device.snapshot();
    second.hear_storage_event();
    assert_eq!(second.digits(), first.digits());
    assert_eq!(second.feedback(), Feedback::Followed);
    assert_eq!(first.device.snapshot(), stored);
}

#[test]
fn a_tab_that_missed_the_event_does_not_overwrite_newer_steps() {
    let mut first = open(EASY);
    first.follow_route(1);
    let mut stale = first.device.open(EASY);
    let mut hidden = first.device.open(EASY);
    first.follow_route(4);
    hidden.session.set_paused(true, hidden.device.now());
    stale.act(Input::Undo);
    first.reload();
    let history = first.game().history();
    assert_eq!((history.position(), history.steps().len()), (4, 5));
}

#[test]
fn settings_changed_in_two_tabs_both_stand() {
    let mut first = open(EASY);
    let mut second = first.device.open(EASY);
    let (a, b) = (first.session.saved(), second.session.saved());
    a.change_settings(&|it: &mut Settings| it.show_pairs = true, 1);
    b.change_settings(&|it: &mut Settings| it.show_clock = false, 2);
    assert!(a.settings().show_pairs && !a.settings().show_clock);
}

#[test]
fn an_idle_tab_does_not_bring_erased_data_back() {
    let mut first = open(EASY);
    first.follow_route(1);
    let mut second = first.device.open(EASY);
    first.session.erase(first.device.now());
    second.hear_storage_event();
    second.reload();
    assert_eq!(second.game().history().steps(), []);
}

#[test]
fn a_frozen_tab_does_not_bring_erased_data_back() {
    for is_full in [false, true] {
        let mut frozen = open(EASY);
        frozen.follow_route(3);
        frozen.device.is_full.set(is_full);
        frozen.go(CLASSIC);
        frozen.follow_route(3);
        frozen.device.is_full.set(false);
        let mut other = frozen.device.open(EASY);
        other.session.erase(other.device.now());

        assert!(frozen.session.flush(frozen.device.now()));
        assert_eq!(frozen.device.snapshot(), [].into());
        frozen.follow_route(1);
        assert_eq!(frozen.position(), 1);
        assert_eq!(frozen.reports().len(), 1);
    }
}

#[test]
fn a_change_to_anything_but_the_open_game_costs_no_reading() {
    let mut tab = open(EASY);
    let reads = tab.device.reads.get();
    for (name, topic) in [
        ("r:a1", Some(Topic::Results)),
        ("game:mode=ten", Some(Topic::Games)),
        ("best:stage", Some(Topic::Records)),
        ("settings", Some(Topic::Settings)),
        ("open:mode=ten", None),
    ] {
        let key = [NAMESPACE, name].concat();
        assert_eq!(Topic::of_key(&key), topic);
        tab.session.storage_changed(Some(&key), tab.device.now());
    }
    assert_eq!(tab.device.reads.get(), reads);

    tab.device.open(EASY).follow_route(1);
    let key = [NAMESPACE, EASY_SAVE].concat();
    tab.session.storage_changed(Some(&key), tab.device.now());
    assert_eq!(tab.position(), 1);
}

#[test]
fn a_move_in_a_second_window_does_not_turn_the_clock_back() {
    let mut first = open(EASY);
    first.follow_route(1);
    first.device.wait(30);
    let mut second = first.device.open(EASY);
    second.follow_route(1);
    first.hear_storage_event();
    assert_eq!((first.position(), first.seconds()), (2, 30));
}

#[test]
fn tabs_that_begin_before_seeing_each_other_leave_one_result() {
    let device = Device::default();
    let mut tabs = [(); 3].map(|()| device.open(EASY));
    for tab in &mut tabs {
        // A browser may pass a write on to other tabs only after they have made their own.
        device
            .entries
            .borrow_mut()
            .retain(|key, _| key.contains(":r:"));
        tab.follow_route(1);
    }
    assert_eq!(tabs[0].reports().len(), 3);
    for tab in &mut tabs {
        tab.hear_storage_event();
    }
    tabs[0].win();
    assert_eq!((tabs[0].reports().len(), tabs[0].wins()), (1, 1));
}

#[test]
fn one_study_solved_in_two_tabs_counts_once() {
    const STUDY: &str = "?mode=study&seed=a";
    for steps_before_the_second_opens in [0, 1] {
        let mut first = open(STUDY);
        first.follow_route(steps_before_the_second_opens);
        let (mut second, before) = (first.device.open(STUDY), first.device.snapshot());
        first.win();
        // The second tab has been passed all but the save.
        let mut entries = first.device.snapshot();
        entries.retain(|key, _| !key.contains(":save:"));
        entries.extend(before.into_iter().filter(|it| it.0.contains(":save:")));
        first.device.entries.replace(entries);
        second.win();
        assert_eq!(second.session.data().study_streak(), 1);
    }
}
