use number_match::puzzle::study::{Choices, is_study, winning_route};
use number_match::puzzle::{Board, MAX_CELLS, Route, Rules, adds_in, clears};
use proptest::prelude::*;

use crate::brute_force::{BruteForce, pairs};
use crate::seeded;

fn board(digits: &str) -> Board {
    Board::from_digits(digits, 9).unwrap()
}

/// Up to eight pairs of four families, among up to 40 gaps.
fn small_board() -> impl Strategy<Value = Board> {
    let cells = ("(19|28|33|55){1,8}", "0{0,40}");
    let cells = cells.prop_map(|(digits, gaps)| (digits + &gaps).into_bytes());
    (cells.prop_shuffle()).prop_map(|cells| board(str::from_utf8(&cells).unwrap()))
}

proptest! {
    #![proptest_config(seeded::cases(2000))]

    #[test]
    fn every_answer_agrees_with_brute_force(board in small_board()) {
        let mut truth = BruteForce::default();
        let route = winning_route(&board);
        prop_assert_eq!(route.is_some(), truth.chance(&board) > 0.0);
        prop_assert_eq!(is_study(&board), truth.is_study(&board));
        prop_assert_eq!(Choices::on(&board).is_some(), route.is_some());
        if let (Some(Route(steps)), Some(mut choices)) = (route, Choices::on(&board)) {
            prop_assert!(clears(Rules::MATCH, &board, &steps) && adds_in(&steps) == 0);
            choices.losing.sort();
            prop_assert_eq!(&choices.losing, &truth.losing_pairs(&board));
            choices.winning.append(&mut choices.losing);
            choices.winning.sort();
            prop_assert_eq!(choices.winning, pairs(&board));
        }
    }
}

#[test]
fn a_cleared_board_is_won_and_an_odd_family_is_not() {
    assert_eq!(winning_route(&board("000")), Some(Route::default()));
    assert_eq!(winning_route(&board("5551")), None);
}

#[test]
fn the_limit_is_on_digits_not_on_cells() {
    let spread = format!("{:0<45}", 7).repeat(24);
    assert_eq!(spread.len(), MAX_CELLS);
    assert_eq!(winning_route(&board(&spread)).unwrap().0.len(), 12);
    assert_eq!(winning_route(&board(&"7".repeat(26))), None);
}

/// Each has a great many lines, which a search without pruning would walk.
#[test]
fn crowded_boards_agree_with_brute_force() {
    for digits in [
        "033033333231333333132303333",
        "010100121222222000222201200222022012",
        "222020202101202010011101000000110000020212121",
    ] {
        let board = board(digits);
        let is_won = BruteForce::default().chance(&board) > 0.0;
        assert_eq!(winning_route(&board).is_some(), is_won, "{digits}");
    }
}
