//! On small boards, every answer must be that of trying each step through `Position`.

use std::collections::HashMap;

use number_match::puzzle::{
    Position, Step,
    stages::{Outcome, check, solve},
};
use proptest::{collection::vec, prelude::*};

use crate::{adds_and_moves, legal_steps, position, seeded};

type Best = Option<(usize, usize)>;

/// The fewest Adds, and then moves, that clear the board.
pub fn brute_force(position: &Position, seen: &mut HashMap<(String, Option<u8>), Best>) -> Best {
    if position.board().is_cleared() {
        return Some((0, 0));
    }
    let key = (position.board().to_digits(), position.adds_left());
    if let Some(&best) = seen.get(&key) {
        return best;
    }
    let through = |step| {
        let (adds, moves) = brute_force(&position.after(&[step]).unwrap(), seen)?;
        Some(match step {
            Step::Add => (adds + 1, moves),
            Step::Pair(_) => (adds, moves + 1),
        })
    };
    let best = legal_steps(position).filter_map(through).min();
    seen.insert(key, best);
    best
}

fn agrees_with_brute_force(position: &Position) {
    let solved = solve(position, &[], &mut |_| {});
    let checked = check(position, &[], &mut |_| {});
    let Some(best) = brute_force(position, &mut HashMap::new()) else {
        assert_eq!(solved, Outcome::Unclearable);
        assert_eq!(checked, Outcome::Unclearable);
        return;
    };
    for (outcome, must_be_best) in [(solved, true), (checked, false)] {
        let Outcome::Clearable { route, fewest_adds } = outcome else {
            panic!("{outcome:?}, but {best:?} Adds and moves clear it");
        };
        let (adds, moves) = adds_and_moves(&route.0);
        assert!(position.is_cleared_by(&route.0));
        assert!(fewest_adds.is_none() || adds == best.0);
        assert!(!must_be_best || ((adds, moves) == best && fewest_adds.is_some()));
    }
}

/// Up to `most` pairs of digits, so that parity settles nothing, shuffled among cleared cells.
fn even_board(most: usize) -> impl Strategy<Value = String> {
    let cells = (vec(1..=9_u8, 2..=most), 0..30_usize).prop_map(|(digits, cleared)| {
        let pairs = digits.into_iter().flat_map(|digit| [digit, 10 - digit]);
        pairs.chain(vec![0; cleared]).collect::<Vec<_>>()
    });
    (cells.prop_shuffle()).prop_map(|cells| cells.iter().map(u8::to_string).collect())
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn with_no_add_left(digits in even_board(9)) {
        agrees_with_brute_force(&position(&digits, 0));
    }

    #[test]
    fn with_one_add_left(digits in prop_oneof![even_board(4), "(0{0,6}[1-9]){1,9}0{0,3}"]) {
        agrees_with_brute_force(&position(&digits, 1));
    }

    #[test]
    fn with_two_adds_left(digits in "(0{0,8}[1-9]){1,4}0{0,8}") {
        agrees_with_brute_force(&position(&digits, 2));
    }
}
