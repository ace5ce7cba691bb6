//! The measures that judge the dealer, on boards small enough to work out by eye.

#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use number_match::puzzle::{
    Board, COLUMNS, Pair, Route, Rules, Step, apply,
    grade::{
        Player, Playout, depths, looks_varied, neighbours_that_pair, reading_order_clears,
        rows_are_mixed, visibility,
    },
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

#[test]
fn mixed_rows_need_four_families_and_none_on_nine_cells() {
    assert!(rows_are_mixed(&board("191919192234234234")));
    assert!(!rows_are_mixed(&board("191919191234234234")), "nine of one");
    assert!(
        !rows_are_mixed(&board("123123123123123123")),
        "three families"
    );
    assert!(
        !rows_are_mixed(&board("123451234123123123123123123")),
        "the last two rows"
    );
}

#[test]
fn neighbours_pair_round_a_rows_end_too() {
    assert_eq!(neighbours_that_pair(&board("1912345678")), 2);
    assert_eq!(neighbours_that_pair(&board("1212121237")), 1);
}

#[test]
fn a_pair_is_seen_best_in_a_row_and_twice_as_well_if_it_touches() {
    let seen = |first: usize, second: usize| {
        let symbol = |cell| {
            if cell == first || cell == second {
                '5'
            } else {
                '0'
            }
        };
        let digits: String = (0..27).map(symbol).collect();
        visibility(&board(&digits), Pair::new(first, second))
    };
    assert_eq!([seen(0, 1), seen(0, 8)], [8, 4], "row");
    assert_eq!([seen(0, 9), seen(0, 18)], [6, 3], "column");
    assert_eq!([seen(0, 10), seen(2, 18)], [2, 1], "diagonal");
    assert_eq!([seen(8, 9), seen(7, 9)], [2, 1], "round a row's end");
    assert_eq!(visibility(&board("121"), Pair::new(0, 2)), 0, "blocked");
}

/// The sum of the odds that a player gives the legal pairs, at each move of a game.
fn odds_in_a_game(digits: &str, player: Player) -> Vec<usize> {
    let mut odds = Vec::new();
    Playout::new(&board(digits))
        .unwrap()
        .is_won_by(player, |bound| {
            odds.push(bound);
            0
        });
    odds
}

#[test]
fn each_player_chooses_by_its_own_rule() {
    // The 1s make two pairs that share a cell. The 3s make one, which opens the 2s.
    let digits = "1112332";
    assert_eq!(odds_in_a_game(digits, Player::Careless), [3, 1, 1]);
    assert_eq!(odds_in_a_game(digits, Player::Casual), [24, 8, 4]);
    // Four digits have a single partner, and the middle 1 has two.
    assert_eq!(odds_in_a_game(digits, Player::Careful), [4, 2, 2]);
    // The 3s leave three pairs, and then the 2s leave two.
    assert_eq!(odds_in_a_game(digits, Player::Strong), [1, 1, 2]);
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
