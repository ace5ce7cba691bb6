//! "Can I still clear it without adding?"

use std::collections::HashSet;

use number_match::puzzle::solve::{Answer, Ask, answer, quick_answer};
use number_match::puzzle::{
    Board, COLUMNS, Difficulty, Digit, MAX_CELLS, Rules, Size, Step, adds_in, clears, legal_pairs,
    replay,
};
use proptest::prelude::*;

use crate::player::{Chance, position, question};
use crate::{board, dealt, full_answer, route, seeded};

/// Tries every order of moves, and knows nothing else about the game.
fn brute_force(rules: Rules, board: &Board) -> bool {
    fn explore(rules: Rules, board: &Board, seen: &mut HashSet<String>) -> bool {
        let after = |pair| replay(rules, board, &[Step::Pair(pair)]).unwrap();
        board.is_cleared()
            || (seen.insert(board.to_digits())
                && legal_pairs(rules, board).any(|pair| explore(rules, &after(pair), seen)))
    }
    explore(rules, board, &mut HashSet::new())
}

/// Up to nine pairs among gaps. Families are even, so that parity gives no answer away.
fn small_board() -> impl Strategy<Value = Board> {
    let cells = (
        prop::collection::vec((1..=9u8, any::<bool>()), 1..=9),
        0..20usize,
    );
    let cells = cells.prop_map(|(pairs, gaps)| {
        let pair = |(digit, twin)| [digit, if twin { digit } else { 10 - digit }].map(Digit::new);
        let digits = pairs.into_iter().flat_map(pair);
        digits.chain(vec![None; gaps]).collect::<Vec<_>>()
    });
    cells
        .prop_shuffle()
        .prop_map(|cells| Board::new(cells, COLUMNS).unwrap())
}

fn rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(vec![Rules::MATCH, Rules::CLASSIC])
}

proptest! {
    #![proptest_config(seeded::cases(2000))]

    #[test]
    fn both_searches_agree_with_brute_force(board in small_board(), rules in rules()) {
        let clearable = brute_force(rules, &board);
        let question = question(Ask::Check, rules, &board, &[], &[]);
        for answer in [full_answer(&question), quick_answer(&question)] {
            match answer {
                Answer::Wins(route) => {
                    prop_assert!(clearable && clears(rules, &board, &route.0));
                    prop_assert_eq!(adds_in(&route.0), 0);
                }
                answer => {
                    prop_assert!(!clearable);
                    prop_assert_eq!(answer, Answer::NotClearable { rewind_to: None });
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn a_rewind_goes_to_the_last_clearable_position(
        start in small_board(),
        rules in rules(),
        seed: u8,
        adds in 0..2usize,
    ) {
        let steps = Chance::new(seed).careless_game(rules, &start, adds);
        let clearable = |&played: &usize| {
            brute_force(rules, &replay(rules, &start, &steps[..played]).unwrap())
        };
        let expected = match (0..=steps.len()).rev().find(clearable) {
            Some(played) if played == steps.len() => Answer::Wins(route("")),
            rewind_to => Answer::NotClearable { rewind_to },
        };
        prop_assert_eq!(full_answer(&question(Ask::Check, rules, &start, &steps, &[])), expected);
    }
}

#[test]
fn careless_expert_games_are_decided_and_never_become_clearable_again() {
    let mut chance = Chance::new(1);
    let mut lost_games = 0;
    for (number, size) in Size::ALL.into_iter().cycle().take(12).enumerate() {
        let start = dealt(number, size, Difficulty::Expert).board;
        let steps = chance.careless_game(Rules::MATCH, &start, 0);
        let check = |played| {
            full_answer(&question(
                Ask::Check,
                Rules::MATCH,
                &start,
                &steps[..played],
                &[],
            ))
        };
        let answers: Vec<_> = (0..=steps.len()).map(check).collect();
        let clearable = answers
            .iter()
            .take_while(|answer| matches!(answer, Answer::Wins(_)))
            .count();
        assert!(clearable > 0, "a dealt board is clearable");
        for answer in &answers[clearable..] {
            let Answer::NotClearable { rewind_to } = *answer else {
                panic!("{answer:?} in a lost game on {}", start.to_digits());
            };
            assert!(rewind_to.is_some_and(|played| played < clearable));
        }
        lost_games += usize::from(clearable < answers.len());
    }
    assert!(lost_games > 0);
}

#[test]
fn the_stand_in_rewinds_to_where_the_known_route_was_left() {
    // Clearing the first two 1s leaves `2 1 2 1` in a row.
    let start = board("550000000112000000100000000021");
    let known = [route("0-1 9-18 11-28 10-29")];
    let question = question(
        Ask::Check,
        Rules::CLASSIC,
        &start,
        &route("0-1 9-10").0,
        &known,
    );
    assert!(clears(Rules::CLASSIC, &start, &known[0].0));
    assert_eq!(
        quick_answer(&question),
        Answer::NotClearable { rewind_to: Some(1) }
    );
}

#[test]
fn a_search_that_runs_out_says_that_it_does_not_know() {
    let start = Chance::new(2).even_board(MAX_CELLS);
    let classic = question(Ask::Check, Rules::CLASSIC, &start, &[], &[]);
    assert_eq!(quick_answer(&classic), Answer::NoRoute);
}

#[test]
fn a_long_search_reports_rising_progress() {
    let start = Chance::new(2).even_board(MAX_CELLS);
    let question = question(Ask::Check, Rules::MATCH, &start, &[], &[]);
    let mut percents = Vec::new();
    let Answer::Wins(route) = answer(&question, &mut |percent| percents.push(percent)) else {
        panic!("the full search clears this board");
    };
    assert!(clears(Rules::MATCH, &position(&question), &route.0));
    assert!(!percents.is_empty() && percents.is_sorted_by(|a, b| a < b && *b < 100));
}

#[test]
fn number_match_10_is_judged_by_its_own_rules() {
    let start = Board::from_digits("191928", 3).unwrap();
    let check = |steps| {
        full_answer(&question(
            Ask::Check,
            Rules::TEN,
            &start,
            &route(steps).0,
            &[],
        ))
    };
    assert!(matches!(check("0-3"), Answer::Wins(_)));
    assert!(matches!(check("0-1"), Answer::NotClearable { .. }));
}
