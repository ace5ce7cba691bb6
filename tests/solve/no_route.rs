//! Boards that no number of Adds can clear.

use std::collections::HashSet;

use number_match::puzzle::solve::adds_cannot_help;
use number_match::puzzle::{Board, MAX_CELLS, Rules, Step, legal_pairs, replay};

use crate::board;
use crate::player::Chance;

/// Tries every order of moves and every Add.
fn can_be_cleared(rules: Rules, board: &Board, seen: &mut HashSet<String>) -> bool {
    let mut steps = legal_pairs(rules, board).map(Step::Pair).chain([Step::Add]);
    let wins = |step, seen: &mut _| {
        replay(rules, board, &[step]).is_ok_and(|next| can_be_cleared(rules, &next, seen))
    };
    board.is_cleared() || (seen.insert(board.to_digits()) && steps.any(|step| wins(step, seen)))
}

#[test]
fn adds_that_never_bring_a_pair_are_seen_through() {
    let full = format!("12{}", "0".repeat(MAX_CELLS - 2));
    for (rules, digits, hopeless) in [
        (Rules::CLASSIC, "1234", true),
        (Rules::CLASSIC, "551234", true),
        (Rules::CLASSIC, "12341234", true),
        (Rules::MATCH, &full, true),
        // The copies come to lie on a diagonal, or in a column.
        (Rules::MATCH, "1234", false),
        (Rules::CLASSIC, "123", false),
        (Rules::MATCH, "00", false),
    ] {
        assert_eq!(
            adds_cannot_help(rules, &board(digits)),
            hopeless,
            "{digits}"
        );
    }
}

#[test]
fn near_the_limit_it_agrees_with_brute_force() {
    let chance = &mut Chance::new(6);
    let (mut hopeless, mut winnable) = (0, 0);
    for rules in [Rules::MATCH, Rules::CLASSIC].repeat(40) {
        let digits: String = (0..5).map(|_| (1 + chance.below(3)).to_string()).collect();
        let board = board(&("0".repeat(MAX_CELLS - 5 - chance.below(8)) + &digits));
        let is_lost = !can_be_cleared(rules, &board, &mut HashSet::new());
        assert_eq!(adds_cannot_help(rules, &board), is_lost, "{digits}");
        *(if is_lost {
            &mut hopeless
        } else {
            &mut winnable
        }) += 1;
    }
    assert!(hopeless > 10 && winnable > 10, "{hopeless} to {winnable}");
}
