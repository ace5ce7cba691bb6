//! Two tabs on one device.

use number_match::{
    play::{Feedback, Input},
    saves::Settings,
};

use crate::tab::{CLASSIC, EASY, open};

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
