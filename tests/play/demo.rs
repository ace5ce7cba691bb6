//! The tutorial and Show solution.

use number_match::{
    modes,
    play::{Course, Demo, DemoKind, Feedback, Hint, Input, LESSONS, TUTORIAL},
    puzzle::{Refusal, Step, solve::Ask},
};

use crate::tab::{Device, EASY, Tab, open};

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

const OWN: &str = "?board=125500000&mode=stages&adds=1";

#[test]
fn the_place_in_a_solution_to_copy_outlasts_a_reload_until_it_is_left() {
    for query in [OWN, "?board=1955&mode=classic"] {
        let mut tab = open(query);
        tab.ask(Ask::Solution);
        tab.act(Input::Redo);
        let shown = |tab: &Tab| (kind(tab), tab.digits(), tab.session.shown().hint());
        let place = shown(&tab);
        assert!(matches!(place.0, Some(DemoKind::Solution { step: 1, .. })));
        let mut reloaded = tab.device.open(query);
        assert_eq!(
            (shown(&reloaded), reloaded.attempt().hints),
            (place.clone(), 1)
        );

        reloaded.go("?board=28");
        reloaded.ask(Ask::Solution);
        reloaded.go(query);
        assert_eq!(shown(&reloaded), place);

        reloaded.session.close_demo(tab.device.now());
        assert_eq!(kind(&tab.device.open(query)), None);
    }
}

#[test]
fn a_stored_solution_opens_only_if_it_clears_the_board() {
    let place = |step| Some(DemoKind::Solution { step, steps: 4 });
    for (route, done, expected) in [
        ("2-3 add 0-9 1-10", 2, place(2)),
        ("2-3 add 0-9 1-10", 99, place(0)),
        ("2-3 add", 1, None),
        ("0-1 5000-2", 0, None),
        ("nonsense", 0, None),
    ] {
        let device = Device::default();
        let kept =
            format!(r#"{{"puzzle":"{OWN}","route":"{route}","done":{done},"proof":"Parity"}}"#);
        device.write("solutions", &format!(r#"{{"version":1,"value":[{kept}]}}"#));
        assert_eq!(kind(&device.open(OWN)), expected, "{route}");
    }
}
