use number_match::{
    game::State,
    play::{Feedback, Input},
    puzzle::{Refusal, Step},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    seeded,
    tab::{CLASSIC, EASY, Tab, open},
};

#[test]
fn choosing_a_cell_again_cancels_it() {
    let mut tab = open("?board=1905");
    tab.act(Input::Choose(0));
    assert_eq!(tab.session.shown().selected(), Some(0));
    tab.act(Input::Choose(0));
    assert_eq!(tab.session.shown().selected(), None);
    assert_eq!(tab.digits(), "1905");
}

#[test]
fn a_gap_or_a_cell_off_the_board_cannot_be_chosen() {
    let mut tab = open("?board=1905");
    for cell in [0, 2, 99] {
        tab.act(Input::Choose(cell));
    }
    assert_eq!(tab.session.shown().selected(), Some(0));
}

#[test]
fn a_refused_cell_becomes_the_selection_and_the_reason_is_given() {
    for (second, reason) in [
        (1, Refusal::DigitsDiffer),
        (2, Refusal::Blocked(1)),
        (11, Refusal::NotInLine),
    ] {
        let mut tab = open("?board=129345678231");
        tab.play(&format!("0-{second}"));
        assert!(matches!(tab.feedback(), Feedback::Refused { refusal, .. } if refusal == reason));
        assert_eq!(tab.session.shown().selected(), Some(second));
        assert_eq!(tab.digits(), "129345678231");
    }
}

#[test]
fn after_a_match_the_cursor_rests_on_a_digit() {
    let mut tab = open("?board=51953");
    tab.play("1-2");
    assert_eq!(tab.session.shown().cursor(), 3);
}

#[test]
fn add_waits_for_a_dead_end_and_is_one_step() {
    let mut tab = open("?board=5512");
    tab.act(Input::Add);
    assert_eq!(tab.feedback(), Feedback::PairStillAvailable);
    tab.play("0-1");
    assert_eq!(tab.game().state(), State::Stuck);
    tab.act(Input::Add);
    assert_eq!(tab.digits(), "001212");
    tab.act(Input::Undo);
    assert_eq!(tab.digits(), "0012");
    tab.act(Input::Redo);
    assert_eq!(tab.digits(), "001212");
}

#[test]
fn an_add_past_the_limit_is_refused() {
    let digits = format!("{}12", "0".repeat(1077));
    let mut tab = open(&format!("?board={digits}"));
    tab.act(Input::Add);
    assert_eq!(
        (tab.feedback(), tab.digits()),
        (Feedback::BoardFull, digits)
    );
}

#[test]
fn a_new_step_drops_the_redo_branch() {
    let mut tab = open("?board=19552");
    tab.play("0-1");
    tab.act(Input::Undo);
    assert!(tab.game().can_redo());
    tab.play("2-3");
    assert!(!tab.game().can_redo());
}

#[test]
fn restart_resets_the_hand_and_redo_still_walks_forward() {
    let mut tab = open("?board=1955234");
    tab.play("0-1 2-3");
    tab.act(Input::Choose(5));
    tab.act(Input::Restart);
    let table = tab.session.shown();
    assert_eq!((table.selected(), table.cursor()), (None, 0));
    assert_eq!(tab.digits(), "1955234");
    tab.act(Input::Redo);
    tab.act(Input::Redo);
    assert_eq!(tab.digits(), "0000234");
}

/// Turns numbers into play: mostly pairs, with Add where it is due, and some Undo, Redo and Restart.
fn wander(query: &str, choices: &[usize]) -> Tab {
    let mut tab = open(query);
    for &choice in choices {
        let pairs = tab.pairs();
        match choice % 16 {
            0 | 1 => tab.act(Input::Undo),
            2 => tab.act(Input::Redo),
            3 if choice < 200 => tab.act(Input::Restart),
            _ if pairs.is_empty() => tab.step(Step::Add),
            _ => tab.step(Step::Pair(pairs[choice / 16 % pairs.len()])),
        }
    }
    tab
}

fn any_game() -> impl Strategy<Value = (&'static str, Vec<usize>)> {
    const QUERIES: &[&str] = &[EASY, CLASSIC, "?daily=2026-12-22", "?board=1203040506071"];
    (select(QUERIES), vec(0..1000usize, 1..60))
}

proptest! {
    #![proptest_config(seeded::cases(120))]

    #[test]
    fn undo_then_redo_changes_nothing((query, choices) in any_game()) {
        let mut tab = wander(query, &choices);
        prop_assume!(tab.game().can_undo());
        let before = tab.game().history().clone();
        tab.act(Input::Undo);
        prop_assert_eq!(tab.game().history().position() + 1, before.position());
        tab.act(Input::Redo);
        prop_assert_eq!(tab.game().history(), &before);
    }

    #[test]
    fn save_then_load_changes_nothing((query, choices) in any_game()) {
        let mut tab = wander(query, &choices);
        prop_assume!(!tab.game().history().steps().is_empty());
        tab.session.set_paused(true, tab.device.now());
        let loaded = tab.device.open(query);
        prop_assert_eq!(loaded.game(), tab.game());
    }
}
