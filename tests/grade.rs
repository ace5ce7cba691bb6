//! The measures that judge the dealer, on boards small enough to work out by eye.

#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use number_match::puzzle::{
    Board, COLUMNS, Route, Rules, Step, apply,
    grade::{Playout, depths, looks_varied, reading_order_clears},
    legal_pairs,
};
use proptest::prelude::*;

fn board(digits: &str) -> Board {
    Board::from_digits(digits, COLUMNS).unwrap()
}

fn depths_of(digits: &str, route: &str) -> Option<Vec<usize>> {
    depths(&board(digits), &route.parse::<Route>().unwrap().0)
}

#[test]
fn a_pair_is_one_deeper_than_the_deepest_that_it_passes_over() {
    assert_eq!(
        depths_of("12332441", "2-3 1-4 5-6 0-7"),
        Some(vec![1, 2, 1, 3])
    );
}

#[test]
fn depth_follows_the_line_that_the_pair_uses() {
    // Cells 0 and 9 touch in their column, whatever lay between them in reading order.
    assert_eq!(depths_of("1220000001", "1-2 0-9"), Some(vec![1, 1]));
    assert_eq!(
        depths_of("1000000002200000001", "9-10 0-18"),
        Some(vec![1, 2])
    );
}

#[test]
fn a_route_with_a_blocked_pair_or_an_add_has_no_depths() {
    assert_eq!(depths_of("1221", "0-3 1-2"), None);
    assert_eq!(depths_of("12", "add"), None);
}

#[test]
fn reading_order_clears_nested_pairs_but_not_crossed_ones() {
    assert!(reading_order_clears(&board("123455678922")));
    // Its two columns clear this one.
    assert!(!reading_order_clears(&board("12000000012")));
}

#[test]
fn variety_needs_every_family_fair_shares_and_short_runs() {
    assert!(looks_varied(&board("1919234525")));
    assert!(!looks_varied(&board("1919234424")), "no five");
    assert!(
        !looks_varied(&board("1919234515")),
        "half are ones and nines"
    );
    assert!(!looks_varied(&board("191912345234523")), "five in a row");
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn a_playout_offers_the_legal_pairs_at_every_move(
        digits in "[012389]{2,90}",
        choices in prop::collection::vec(any::<usize>(), 45),
    ) {
        let mut board = board(&digits);
        let mut choices = choices.into_iter();
        let won = Playout::new(&board).unwrap().wins(|offered| {
            let mut legal: Vec<_> = legal_pairs(Rules::MATCH, &board).collect();
            legal.sort_by_key(|pair| (pair.cells()[1], pair.cells()[0]));
            assert_eq!(offered, legal.len());
            let choice = choices.next().unwrap() % offered;
            apply(Rules::MATCH, &mut board, Step::Pair(legal[choice])).unwrap();
            choice
        });
        prop_assert_eq!(legal_pairs(Rules::MATCH, &board).count(), 0);
        prop_assert_eq!(won, board.is_cleared());
    }
}
