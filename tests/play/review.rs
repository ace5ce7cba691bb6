//! "Where did it go wrong?"

use number_match::{
    play::{Input, Remark, repeated_mistake},
    puzzle::{Pair, solve::Ask},
};

use crate::tab::{CLASSIC, Tab, open};

/// The 3 between the 2s needs the 3 above it. Pairing that one with its neighbour leaves 2 3 2 3.
const TRAP: &str = "?board=550330000002320003";

fn review(tab: &mut Tab) {
    let job = tab.session.request_review();
    assert!(job.is_some());
    tab.search(job);
}

fn reviewing() -> Tab {
    let mut tab = open(TRAP);
    tab.play("0-1 3-4");
    review(&mut tab);
    tab
}

#[test]
fn it_opens_before_the_losing_move_and_costs_nothing() {
    let tab = reviewing();
    let status = tab.session.review().unwrap().status();
    assert_eq!((status.fatal, status.step, status.moves.len()), (1, 1, 2));
    assert_eq!(status.moves[1].pair, Pair::new(3, 4));
    assert_eq!(tab.digits(), "000330000002320003");
    assert_eq!(tab.game().history().position(), 2);
    assert_eq!((tab.attempt().hints, tab.attempt().rewound), (0, false));
}

#[test]
fn it_is_offered_only_where_a_move_can_have_lost() {
    for (query, route) in [
        (TRAP, "0-1"),
        ("?board=5512", "0-1"),
        (CLASSIC, "0-9"),
        ("?board=19", "0-1"),
    ] {
        let mut tab = open(query);
        tab.play(route);
        assert_eq!(tab.session.request_review(), None, "{query}");
    }
    let mut tab = open("?board=551212");
    tab.play("0-1");
    review(&mut tab);
    assert_eq!(tab.remark(), Some(Remark::LostFromStart));
    assert!(tab.session.review().is_none());
}

#[test]
fn a_losing_pair_is_refuted_and_a_winning_one_is_played_on_from() {
    let mut tab = reviewing();
    tab.play("3-4");
    assert!(matches!(tab.remark(), Some(Remark::Refuted { .. })));
    assert_eq!(tab.digits(), "000330000002320003");
    tab.play("3-12");
    assert!(matches!(tab.remark(), Some(Remark::KeepsWin(_))));

    tab.session.play_on(tab.device.now());
    tab.reload();
    assert_eq!(tab.digits(), "000030000002020003");
    assert_eq!((tab.attempt().hints, tab.attempt().rewound), (1, true));
}

#[test]
fn every_move_can_be_stepped_to_and_past_the_mistake_no_pair_is_tried() {
    let mut tab = reviewing();
    tab.act(Input::Undo);
    assert_eq!(tab.remark(), Some(Remark::StillClearable));
    tab.play("3-4");
    assert!(matches!(tab.remark(), Some(Remark::Refuted { .. })));
    tab.session.review_step(2);
    tab.act(Input::Choose(11));
    assert_eq!(tab.remark(), Some(Remark::AlreadyLost));
    tab.session.review_step(3);
    assert_eq!(tab.session.review().unwrap().status().step, 2);
}

#[test]
fn playing_on_from_a_win_is_a_new_attempt_and_the_win_stands() {
    let mut tab = open(TRAP);
    tab.play("0-1 3-4");
    while !tab.game().is_won() {
        tab.ask(Ask::Hint);
        tab.follow_hint();
    }
    let won = tab.attempt();
    review(&mut tab);
    tab.session.play_on(tab.device.now());
    assert_eq!(tab.digits(), "000330000002320003");
    assert!(tab.attempt().replay && tab.attempt().id != won.id);
    assert_eq!(tab.game().best_finish().unwrap().attempt, won);
}

#[test]
fn a_mistake_is_repeated_only_once_another_attempt_makes_it() {
    let mut tab = reviewing();
    tab.session.close_demo(tab.device.now());
    review(&mut tab);
    assert_eq!(repeated_mistake(tab.session.data()), None);
    tab.session.close_demo(tab.device.now());
    tab.act(Input::Restart);
    tab.play("0-1 3-4");
    review(&mut tab);
    assert!(repeated_mistake(tab.session.data()).is_some());
}
