//! The tutorial and Show solution.

use number_match::{
    modes,
    play::{Course, Demo, DemoKind, Feedback, Hint, Input, LESSONS, TUTORIAL},
    puzzle::{Refusal, Step, solve::Ask},
};

use crate::tab::{EASY, Tab, open};

fn kind(tab: &Tab) -> Option<DemoKind> {
    tab.session.demo().map(Demo::kind)
}

#[test]
fn every_lesson_is_finished_by_its_own_marks_and_nothing_is_stored() {
    let mut tab = open(EASY);
    let (game, stored) = (tab.game().clone(), tab.device.snapshot());
    for number in 0..LESSONS.len() {
        tab.session.show_course(&TUTORIAL, number, tab.device.now());
        while let Some(hint) = tab.session.shown().hint() {
            tab.step(match hint {
                Hint::Pair { pairing, .. } => Step::Pair(pairing.pair),
                _ => Step::Add,
            });
        }
        let is_done = true;
        assert_eq!(kind(&tab), Some(DemoKind::Lesson { number, is_done }));
    }
    tab.session
        .show_course(&TUTORIAL, LESSONS.len(), tab.device.now());
    assert_eq!((kind(&tab), tab.game()), (None, &game));
    assert_eq!(tab.device.snapshot(), stored);
}

#[test]
fn the_lesson_on_blocking_is_refused_by_the_real_rules() {
    let mut tab = open(EASY);
    tab.session.show_course(&TUTORIAL, 5, tab.device.now());
    tab.play("0-3");
    let Feedback::Refused { refusal, .. } = tab.feedback() else {
        panic!("the fives are in the way");
    };
    assert_eq!(refusal, Refusal::Blocked(1));
}

#[test]
fn a_solution_plays_from_the_start_and_costs_the_game_only_a_hint() {
    let mut tab = open(EASY);
    let start = tab.digits();
    tab.play_any_pair();
    let history = tab.game().history().clone();
    tab.ask(Ask::Solution);
    assert_eq!(tab.digits(), start);
    tab.play_any_pair();
    assert_eq!(tab.digits(), start);
    tab.device.wait(60);
    for _ in 0..18 {
        tab.act(Input::Redo);
    }
    assert!(tab.session.shown().game().is_won());
    tab.act(Input::Undo);
    let (step, steps) = (17, 18);
    assert_eq!(kind(&tab), Some(DemoKind::Solution { step, steps }));

    tab.session.close_demo(tab.device.now());
    assert_eq!(tab.game().history(), &history);
    assert_eq!((tab.attempt().hints, tab.seconds(), tab.wins()), (1, 0, 0));
}

#[test]
fn a_solutions_words_are_about_the_pair_that_it_marks() {
    let mut tab = open(EASY);
    tab.ask(Ask::Solution);
    for input in [Input::Redo, Input::Redo, Input::Undo] {
        tab.act(input);
        assert_eq!(
            tab.feedback(),
            Feedback::Hinted(tab.session.shown().hint().unwrap())
        );
    }
}

#[test]
fn the_lessons_on_stages_lose_a_row_and_spend_an_add() {
    let mut tab = open(EASY);
    let course = Course::for_mode(&modes::STAGES);
    for (number, route) in ["12-13 0-10", "add 0-4 1-5"].into_iter().enumerate() {
        tab.session.show_course(course, number, tab.device.now());
        tab.play(route);
        let is_done = true;
        assert_eq!(kind(&tab), Some(DemoKind::Lesson { number, is_done }));
    }
    assert_eq!(tab.session.status().adds_left, Some(4));
}
