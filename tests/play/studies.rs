//! Studies, and their streak.

use number_match::{
    play::{Input, Remark},
    puzzle::{Step, solve::Ask, study::Choices},
    saves::Best,
};

use crate::tab::{Tab, open};

fn study(seed: &str) -> String {
    format!("?mode=study&seed={seed}")
}

fn streaks(tab: &Tab) -> (u32, u32) {
    let saved = tab.session.data();
    (saved.study_streak(), saved.best(Best::StudyStreak))
}

#[test]
fn each_losing_pair_is_refuted_and_not_played() {
    let mut tab = open(&study("a"));
    let start = tab.digits();
    for pair in Choices::on(tab.game().board()).unwrap().losing {
        tab.step(Step::Pair(pair));
        assert!(matches!(tab.remark(), Some(Remark::Refuted { .. })));
        assert_eq!(
            (tab.digits(), tab.game().can_redo()),
            (start.clone(), false)
        );
    }
    tab.act(Input::Add);
    assert_eq!(tab.digits(), start);
}

#[test]
fn the_streak_counts_studies_solved_at_the_first_try() {
    let mut tab = open(&study("a"));
    tab.win();
    tab.act(Input::PlayAgain);
    tab.win();
    tab.go(&study("b"));
    tab.win();
    assert_eq!(streaks(&tab), (2, 2));

    tab.go(&study("c"));
    tab.step(Step::Pair(
        Choices::on(tab.game().board()).unwrap().losing[0],
    ));
    tab.win();
    assert_eq!(streaks(&tab), (0, 2));
}

#[test]
fn hints_solve_a_study_with_no_search() {
    let mut tab = open(&study("a"));
    while !tab.game().is_won() {
        assert_eq!(tab.session.request(Ask::Hint, tab.device.now()), None);
        tab.follow_hint();
    }
    assert_eq!(streaks(&tab), (0, 0));
}
