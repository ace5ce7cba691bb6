#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use number_match::puzzle::{
    Board, COLUMNS, IllegalStep, Line, MAX_CELLS, Pair, Refusal, Rules, Step, apply, can_match,
    has_pair, legal_pairs, replay,
};
use proptest::{prelude::*, sample::select};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cases {
    legal: Vec<LegalCase>,
    move_trees: Vec<MoveTree>,
}

#[derive(Deserialize)]
struct LegalCase {
    name: String,
    rules: String,
    cells: String,
    pairs: Vec<[usize; 2]>,
}

#[derive(Deserialize)]
struct MoveTree {
    rules: String,
    cells: String,
    counts: Vec<usize>,
}

fn cases() -> Cases {
    serde_json::from_str(include_str!("data/rule-cases.json")).unwrap()
}

fn position(rules: &str, cells: &str) -> (Rules, Board) {
    let (rules, columns) = match rules {
        "match" => (Rules::MATCH, COLUMNS),
        "classic" => (Rules::CLASSIC, COLUMNS),
        "ten" => (Rules::TEN, 3),
        other => panic!("unknown rules: {other}"),
    };
    (rules, Board::from_digits(cells, columns).unwrap())
}

fn board(digits: &str) -> Board {
    Board::from_digits(digits, COLUMNS).unwrap()
}

fn listed(rules: Rules, board: &Board) -> Vec<[usize; 2]> {
    let mut pairs: Vec<_> = legal_pairs(rules, board).map(Pair::cells).collect();
    pairs.sort_unstable();
    pairs
}

fn accepted(rules: Rules, board: &Board) -> Vec<[usize; 2]> {
    let cells = board.cells().len();
    let all = (0..cells).flat_map(|a| (a..cells).map(move |b| [a, b]));
    all.filter(|&[a, b]| can_match(rules, board, a, b).is_ok())
        .collect()
}

/// Adds to `counts[k]` the sequences of `k + 1` pairs from this board.
fn count_sequences(rules: Rules, board: &Board, counts: &mut [usize]) {
    let Some((count, deeper)) = counts.split_first_mut() else {
        return;
    };
    for pair in legal_pairs(rules, board) {
        *count += 1;
        let next = replay(rules, board, &[Step::Pair(pair)]).unwrap();
        count_sequences(rules, &next, deeper);
    }
}

#[test]
fn the_recorded_cases_have_exactly_their_pairs() {
    for case in cases().legal {
        let (rules, board) = position(&case.rules, &case.cells);
        assert_eq!(accepted(rules, &board), case.pairs, "{}", case.name);
        assert_eq!(listed(rules, &board), case.pairs, "{}", case.name);
    }
}

#[test]
fn move_trees_have_the_recorded_sizes() {
    for tree in cases().move_trees {
        let (rules, board) = position(&tree.rules, &tree.cells);
        let mut counts = vec![0; tree.counts.len()];
        count_sequences(rules, &board, &mut counts);
        assert_eq!(counts, tree.counts, "{} {}", tree.rules, tree.cells);
    }
}

#[test]
fn a_match_names_its_line() {
    let board = board(concat!("190000000", "110000000"));
    let line = |a, b| can_match(Rules::MATCH, &board, a, b);
    assert_eq!(line(0, 1), Ok(Line::Reading));
    assert_eq!(line(0, 9), Ok(Line::Column));
    assert_eq!(line(0, 10), Ok(Line::DownRight));
    // These two also follow each other in reading order; the straight line is the one to draw.
    assert_eq!(line(1, 9), Ok(Line::DownLeft));
}

#[test]
fn a_refusal_gives_its_reason() {
    use Refusal::{Blocked, DigitsDiffer, NotInLine, NotTwoDigits};
    let cases = [
        ("the same cell", "match", "55", [0, 0], NotTwoDigits),
        ("a cleared cell", "match", "50", [0, 1], NotTwoDigits),
        (
            "off the board",
            "match",
            "55",
            [1, usize::MAX],
            NotTwoDigits,
        ),
        ("unlike digits", "match", "12", [0, 1], DigitsDiffer),
        ("unlike and blocked", "match", "132", [0, 2], DigitsDiffer),
        ("in a row", "match", "10239", [0, 4], Blocked(2)),
        (
            "in a column",
            "match",
            "1200000003000000009",
            [0, 18],
            Blocked(9),
        ),
        (
            "on a diagonal",
            "match",
            "120000000030000000009",
            [0, 20],
            Blocked(10),
        ),
        (
            "one digit round the end",
            "match",
            "0000001029",
            [6, 9],
            Blocked(8),
        ),
        (
            "two digits round the end",
            "match",
            "0000001329",
            [6, 9],
            NotInLine,
        ),
        (
            "a classic diagonal",
            "classic",
            "12300000001",
            [0, 10],
            NotInLine,
        ),
        ("equal digits", "ten", "11", [0, 1], DigitsDiffer),
        ("over a gap", "ten", "109", [0, 2], NotInLine),
        ("round the end", "ten", "0019", [2, 3], NotInLine),
    ];
    for (name, rules, cells, [a, b], reason) in cases {
        let (rules, board) = position(rules, cells);
        assert_eq!(can_match(rules, &board, a, b), Err(reason), "{name}");
    }
}

#[test]
fn add_appends_the_live_digits_after_the_last_cell() {
    let after = replay(Rules::MATCH, &board("1020300"), &[Step::Add]);
    assert_eq!(after, Ok(board("1020300123")));
}

#[test]
fn add_is_offered_only_at_a_dead_end_of_a_game_that_has_it() {
    for (rules, cells) in [("match", "1223"), ("match", "000"), ("ten", "001900")] {
        let (rules, board) = position(rules, cells);
        let added = replay(rules, &board, &[Step::Add]);
        assert_eq!(added, Err(IllegalStep::AddNotOffered), "{cells}");
    }
}

#[test]
fn add_may_reach_1080_cells_but_not_pass_them() {
    let dead_end = |cells: usize| board(&format!("{:0<cells$}", "123"));

    let mut fits = dead_end(1077);
    assert_eq!(apply(Rules::MATCH, &mut fits, Step::Add), Ok(()));
    assert_eq!(fits.cells().len(), MAX_CELLS);

    let mut full = dead_end(1078);
    assert_eq!(
        apply(Rules::MATCH, &mut full, Step::Add),
        Err(IllegalStep::BoardFull)
    );
    assert_eq!(full, dead_end(1078));
}

/// Full, half-cleared and nearly empty boards, since long lines appear only across gaps.
fn any_position() -> impl Strategy<Value = (Rules, Board)> {
    let cells = prop_oneof!["[1-9]{1,120}", "(0|[1-9]){1,120}", "(0{0,12}[1259]){1,30}"];
    (select(&["match", "classic", "ten"][..]), cells)
        .prop_map(|(rules, cells)| position(rules, &cells))
}

proptest! {
    #![proptest_config(seeded::cases(600))]

    #[test]
    fn listed_pairs_are_those_that_can_match_accepts((rules, board) in any_position()) {
        let accepted = accepted(rules, &board);
        prop_assert_eq!(has_pair(rules, &board), !accepted.is_empty());
        prop_assert_eq!(listed(rules, &board), accepted);
    }

    #[test]
    fn the_order_of_the_two_cells_does_not_matter((rules, board) in any_position()) {
        for a in board.live() {
            for b in board.live() {
                prop_assert_eq!(can_match(rules, &board, a, b), can_match(rules, &board, b, a));
            }
        }
    }
}
