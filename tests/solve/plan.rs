//! Hints and the solution agree, and only games whose moves commute are asked about.

use number_match::puzzle::solve::{Answer, Ask, Plan, Question};
use number_match::puzzle::{Position, Rules, Ruleset, adds_in, clears};

use crate::player::{Chance, follow_hints, question};
use crate::{board, full_answer, route};

#[test]
fn the_first_search_finds_the_few_adds_that_later_hints_would() {
    // Searching afresh before every step finds these, where one beam from the start needs 2 and 4.
    for digits in [
        "676796214937151463792526492365436434883578717221155875",
        "671746479471289961541343847576612714664669166966535533",
    ] {
        let ask = |ask| question(ask, Rules::CLASSIC, &board(digits), &[], &[]);
        let Answer::Wins(solution) = full_answer(&ask(Ask::Solution)) else {
            panic!("no solution to {digits}");
        };
        assert_eq!(adds_in(&solution.0), 1, "{digits}");

        let plan = Plan::new(&[], &solution.0);
        let hints = follow_hints(ask(Ask::Hint), |question| plan.answer(question).unwrap());
        assert_eq!(hints, Some(solution.0));
    }
}

#[test]
fn a_plan_applies_only_from_where_it_was_made_and_while_it_is_kept_to() {
    let start = board("112000000100000000021");
    let ask = |ask, steps: &str| question(ask, Rules::MATCH, &start, &route(steps).0, &[]);
    let Answer::Wins(rescue) = full_answer(&ask(Ask::Hint, "0-1")) else {
        panic!("an Add rescues this");
    };
    let plan = Plan::new(&route("0-1").0, &rescue.0);
    assert_eq!(
        plan.answer(&ask(Ask::Hint, "0-1")),
        Some(Answer::Wins(rescue))
    );
    for (kind, steps) in [
        (Ask::Hint, ""),
        (Ask::Hint, "0-9"),
        (Ask::Solution, "0-1"),
        (Ask::Check, "0-1"),
    ] {
        assert_eq!(plan.answer(&ask(kind, steps)), None, "{kind:?} {steps}");
    }
}

#[test]
fn a_game_whose_moves_do_not_commute_cannot_be_asked_about() {
    let start = board("1122");
    let ask = |rules| {
        Question::new(
            Ask::Check,
            &Position::new(rules, start.clone()),
            &[],
            vec![],
        )
    };
    let plain = question(Ask::Check, Rules::CLASSIC, &start, &[], &[]);
    assert_eq!(ask(Ruleset::plain(Rules::CLASSIC)), Some(plain));
    assert_eq!(ask(Ruleset::STAGES), None);
}

#[test]
fn a_plan_with_many_adds_is_kept_to_only_if_it_is_from_the_start() {
    let chance = &mut Chance::new(7);
    let start = board("123456789111213141");
    let long_win = std::iter::repeat_with(|| chance.careless_game(Rules::MATCH, &start, 5))
        .find(|steps| adds_in(steps) > 2 && clears(Rules::MATCH, &start, steps))
        .unwrap();
    let (played, rest) = long_win.split_at(1);
    let hint = question(Ask::Hint, Rules::MATCH, &start, played, &[]);
    assert!(Plan::new(&[], &long_win).answer(&hint).is_some());
    assert_eq!(Plan::new(played, rest).answer(&hint), None);
}
