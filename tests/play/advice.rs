//! Hints and the check, as they reach the table.

use number_match::{
    game::State,
    play::{Feedback, Hint, Input, Offer, Remark, Verdict},
    puzzle::{
        Step,
        job::{Finding, Job},
        solve::{Answer, Ask},
    },
};

use crate::tab::{CLASSIC, EASY, Tab, open};

const EXPERT: &str = "?seed=a&size=9x4&difficulty=expert";

fn at_dead_end() -> Tab {
    let mut tab = open(EXPERT);
    while tab.game().state() == State::Playing {
        tab.play_any_pair();
    }
    assert_eq!(tab.game().state(), State::Stuck);
    tab
}

fn follow_hints(tab: &mut Tab) {
    for _ in 0..200 {
        tab.ask(Ask::Hint);
        match tab.session.shown().hint() {
            Some(Hint::Pair { pairing, .. }) => tab.step(Step::Pair(pairing.pair)),
            Some(Hint::Add) => tab.step(Step::Add),
            _ => break,
        }
    }
    assert!(tab.game().is_won());
}

fn searching(tab: &mut Tab, ask: Ask) -> Job {
    let job = tab.session.request(ask, tab.device.now());
    job.expect("no route is known here")
}

#[test]
fn hints_alone_win_from_the_start_a_reload_a_dead_end_and_in_classic() {
    let mut tab = open(EXPERT);
    tab.follow_route(3);
    tab.reload();
    follow_hints(&mut tab);
    assert_eq!((tab.game().history().adds(), tab.attempt().hints), (0, 15));

    follow_hints(&mut at_dead_end());

    let mut tab = open(CLASSIC);
    follow_hints(&mut tab);
    assert_eq!(tab.game().history().moves(), 34);
}

#[test]
fn the_same_hint_again_is_not_counted_again() {
    let mut tab = open(EASY);
    tab.ask(Ask::Hint);
    tab.ask(Ask::Hint);
    assert_eq!(tab.attempt().hints, 1);
}

#[test]
fn with_no_pair_the_hint_is_add_only_where_an_add_can_help() {
    let mut tab = open("?board=12");
    tab.ask(Ask::Hint);
    assert_eq!(tab.session.shown().hint(), Some(Hint::Add));

    let at_the_limit = format!("?board={}12", "0".repeat(1078));
    for query in ["?board=1234&mode=classic", &at_the_limit] {
        let mut tab = open(query);
        tab.ask(Ask::Hint);
        assert_eq!(
            (tab.session.shown().hint(), tab.remark()),
            (None, Some(Remark::Hopeless))
        );
    }
}

#[test]
fn a_hint_gives_a_reason_and_the_solution_agrees_with_the_hints() {
    let mut tab = open(EXPERT);
    tab.ask(Ask::Hint);
    assert!(matches!(tab.remark(), Some(Remark::Because(_))));

    let mut tab = open("?board=1234567891112131415");
    tab.ask(Ask::Solution);
    let steps = tab.session.shown().game().history().steps().len();
    tab.session.close_demo(tab.device.now());
    follow_hints(&mut tab);
    assert_eq!(tab.game().history().steps().len(), steps);
}

#[test]
fn the_check_is_free_where_it_tells_nothing_new_and_its_rewind_outlasts_a_selection() {
    let mut tab = open(CLASSIC);
    tab.ask(Ask::Check);
    assert_eq!(
        (tab.remark(), tab.attempt().hints),
        (Some(Remark::OddFamily), 0)
    );

    let mut tab = at_dead_end();
    tab.ask(Ask::Check);
    let offer = tab.session.shown().offer();
    assert!(matches!(offer, Some(Offer::Rewind(_))));
    tab.act(Input::Choose(tab.session.shown().cursor()));
    tab.ask(Ask::Check);
    assert_eq!(
        (tab.session.shown().offer(), tab.attempt().hints),
        (offer, 1)
    );
}

#[test]
fn an_answer_for_a_position_that_has_changed_is_dropped() {
    let mut tab = open("?board=195537");
    let job = searching(&mut tab, Ask::Hint);
    tab.play("0-1");
    tab.search(Some(job));
    assert_eq!((tab.session.shown().hint(), tab.attempt().hints), (None, 0));
}

#[test]
fn a_route_that_does_not_win_is_never_passed_on_as_one() {
    let unfinished = || Finding::Advice(Answer::Wins("0-1".parse().unwrap()).into());
    let mut tab = open("?board=195537");
    let job = searching(&mut tab, Ask::Check);
    tab.session.receive(&job, unfinished(), tab.device.now());
    assert_eq!(tab.feedback(), Feedback::Checked(Verdict::Unknown));

    let job = searching(&mut tab, Ask::Hint);
    tab.session.receive(&job, unfinished(), tab.device.now());
    let Some(Hint::Pair { adds_needed, .. }) = tab.session.shown().hint() else {
        panic!("a legal pair is still shown");
    };
    assert_eq!(adds_needed, None);
}

#[test]
fn a_no_offers_a_rewind_to_a_yes_with_redo_intact_and_both_count_as_hints() {
    let mut tab = at_dead_end();
    let played = tab.game().history().steps().to_vec();
    tab.ask(Ask::Check);
    let Feedback::Checked(Verdict::No { rewind_to }) = tab.feedback() else {
        panic!("a dead end cannot be cleared");
    };
    tab.act(Input::Rewind(rewind_to.unwrap()));
    tab.ask(Ask::Check);
    assert_eq!(tab.feedback(), Feedback::Checked(Verdict::Yes));
    assert_eq!(tab.game().history().steps(), played);
    assert_eq!((tab.attempt().hints, tab.attempt().rewound), (2, true));
}
