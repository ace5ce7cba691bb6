//! Hints and solutions.

use number_match::link::{Puzzle, Source};
use number_match::modes;
use number_match::puzzle::solve::{Answer, Ask, Question, quick_answer, recall};
use number_match::puzzle::{Deal, Difficulty, MAX_CELLS, Route, Rules, Size, adds_in, clears};

use crate::player::{Chance, follow_hints, position, question};
use crate::{board, dealt, full_answer, route};

fn wins(question: &Question) -> Route {
    match full_answer(question) {
        Answer::Wins(route) => route,
        answer => panic!("{answer:?} for {question:?}"),
    }
}

#[test]
fn hints_alone_clear_dealt_boards_without_add() {
    for size in Size::ALL {
        for difficulty in Difficulty::ALL {
            let Deal { board, route } = dealt(0, size, difficulty);
            let hint = |known| question(Ask::Hint, Rules::MATCH, &board, &[], known);
            let known = [route];
            let recalled = follow_hints(hint(&known), |question| recall(question).unwrap());
            let searched = follow_hints(hint(&[]), full_answer);
            for steps in [recalled, searched] {
                assert_eq!(steps.map(|steps| steps.len()), Some(size.cells() / 2));
            }
        }
    }
}

#[test]
fn hints_win_from_the_dead_ends_of_careless_games() {
    let mut chance = Chance::new(3);
    for size in Size::ALL {
        let Deal { board, route } = dealt(1, size, Difficulty::Expert);
        let known = [route];
        for _ in 0..5 {
            let steps = chance.careless_game(Rules::MATCH, &board, 0);
            let question = question(Ask::Hint, Rules::MATCH, &board, &steps, &known);
            assert!(follow_hints(question, full_answer).is_some());
        }
    }
}

#[test]
fn the_stand_in_wins_from_a_small_dead_end() {
    let question = question(Ask::Hint, Rules::MATCH, &board("123451234"), &[], &[]);
    let steps = follow_hints(question, quick_answer).unwrap();
    assert!(adds_in(&steps) > 0);
}

#[test]
fn classic_is_won_at_par_from_the_start_and_from_dead_ends() {
    let Deal {
        board: start,
        route: par,
    } = Puzzle::new(&modes::CLASSIC, Source::Fixed).unwrap().deal(1);
    let known = [par];
    let ask = |ask, steps| question(ask, Rules::CLASSIC, &start, steps, &known);
    assert_eq!(
        follow_hints(ask(Ask::Hint, &[]), full_answer).as_ref(),
        Some(&known[0].0)
    );

    let mut chance = Chance::new(4);
    let games: Vec<_> = (0..3)
        .map(|_| chance.careless_game(Rules::CLASSIC, &start, 0))
        .collect();
    for steps in &games {
        let question = ask(Ask::Hint, steps);
        assert!(clears(
            Rules::CLASSIC,
            &position(&question),
            &wins(&question).0
        ));
    }
    assert_eq!(wins(&ask(Ask::Solution, &games[0])), known[0]);
    assert_eq!(
        quick_answer(&ask(Ask::Solution, &games[0])),
        Answer::Wins(known[0].clone())
    );
}

#[test]
fn hints_win_own_boards_up_to_the_limit() {
    let mut chance = Chance::new(5);
    for (rules, cells) in [
        (Rules::MATCH, 300),
        (Rules::MATCH, MAX_CELLS),
        (Rules::CLASSIC, 300),
    ] {
        let question = question(Ask::Hint, rules, &chance.even_board(cells), &[], &[]);
        assert!(
            follow_hints(question, full_answer).is_some(),
            "{cells} cells"
        );
    }
}

#[test]
fn a_full_board_that_needs_an_add_has_no_route() {
    let start = board(&format!("{}12", "1".repeat(MAX_CELLS - 2)));
    let question = question(Ask::Hint, Rules::MATCH, &start, &[], &[]);
    assert_eq!(full_answer(&question), Answer::NoRoute);
    assert_eq!(quick_answer(&question), Answer::NoRoute);
}

#[test]
fn a_known_route_is_recalled_in_any_order_and_only_while_it_wins() {
    let start = board("11223344");
    let recalled = |steps, known| {
        recall(&question(
            Ask::Hint,
            Rules::MATCH,
            &start,
            &route(steps).0,
            &[route(known)],
        ))
    };
    assert_eq!(
        recalled("6-7 2-3", "0-1 2-3 4-5 6-7"),
        Some(Answer::Wins(route("0-1 4-5")))
    );
    for wrong in [
        "0-1 2-3 4-5",
        "0-2 1-3 4-5 6-7",
        "0-1 2-3 4-5 6-9999",
        "add",
        "",
    ] {
        assert_eq!(recalled("", wrong), None, "{wrong}");
    }
}

#[test]
fn a_hint_does_not_repeat_a_mistake_that_was_undone() {
    let start = board("112000000100000000021");
    let mistake = route("0-1").0;
    let rescue = wins(&question(Ask::Hint, Rules::MATCH, &start, &mistake, &[]));
    assert!(adds_in(&rescue.0) > 0);

    let known = [Route([mistake, rescue.0].concat())];
    let undone = question(Ask::Hint, Rules::MATCH, &start, &[], &known);
    assert_eq!(recall(&undone), None);
    for solver in [full_answer, quick_answer] {
        assert_eq!(
            follow_hints(undone.clone(), solver).map(|steps| adds_in(&steps)),
            Some(0)
        );
    }
}

#[test]
fn illegal_steps_get_no_answer() {
    let question = question(
        Ask::Check,
        Rules::MATCH,
        &board("1122"),
        &route("0-2").0,
        &[],
    );
    assert_eq!(full_answer(&question), Answer::NoRoute);
    assert_eq!(quick_answer(&question), Answer::NoRoute);
}
