//! Every kind of flaw says something true.

use number_match::puzzle::coach::{Flaw, Refutation, refute};
use number_match::puzzle::solve::{Answer, Ask, answer};
use number_match::puzzle::{Board, MAX_CELLS, Pair, Rules, Step, has_pair, legal_pairs};

use crate::brute_force::{
    digit_at, ever_pairs, is_ever_legal, kin, winning_pairs, wins, wins_without,
};
use crate::player::question;
use crate::{after, assert_all_met, board, small_boards};

fn only(board: &Board, cells: &[usize]) -> Board {
    let kept =
        (0..board.cells().len()).map(|cell| board.digit(cell).filter(|_| cells.contains(&cell)));
    Board::new(kept.collect(), board.columns()).unwrap()
}

fn is_true(flaw: Flaw, rules: Rules, before: &Board, pair: Pair) -> bool {
    let left = &after(rules, before, &[pair]);
    let own_digit = digit_at(before, pair.cells()[0]);
    let never_pairs = |cell| left.digit(cell).is_some() && !ever_pairs(rules, left, cell, None);
    let every_win_gives = |partner, cells: &[usize]| {
        let pairs: Vec<_> = cells.iter().map(|&cell| Pair::new(cell, partner)).collect();
        pair.cells().contains(&partner)
            && cells.iter().all(|cell| kin(left, own_digit).contains(cell))
            && !wins_without(rules, before, &pairs)
    };
    match flaw {
        Flaw::Crossed { own, other } => {
            kin(left, own_digit) == own.cells()
                && kin(left, digit_at(left, other.cells()[0])) == other.cells()
                && !has_pair(rules, &only(left, &[own.cells(), other.cells()].concat()))
                && [own, other]
                    .iter()
                    .all(|it| has_pair(rules, &only(left, &it.cells())))
        }
        Flaw::LastPartner { cell, partner } => {
            pair.cells().contains(&partner)
                && is_ever_legal(rules, before, Pair::new(cell, partner))
                && never_pairs(cell)
        }
        Flaw::Parted { last_two } => {
            kin(left, own_digit) == last_two.cells() && never_pairs(last_two.cells()[0])
        }
        Flaw::WalledIn { cell } => never_pairs(cell),
        Flaw::Rivals { cells, partner } => {
            let family = kin(left, digit_at(left, partner));
            let is_bound = |&cell: &usize| !ever_pairs(rules, left, cell, Some(partner));
            cells[0] < cells[1] && cells.iter().all(|it| family.contains(it) && is_bound(it))
        }
        Flaw::Needed { cell, partner } => every_win_gives(partner, &[cell]),
        Flaw::NeededByEither { cells, partner } => {
            cells[0] < cells[1] && every_win_gives(partner, &cells)
        }
        Flaw::Tangled { families } => {
            let [own, other] = families.map(|digit| kin(left, digit.get()));
            own == kin(left, own_digit) && !wins(rules, &only(left, &[own, other].concat()))
        }
        Flaw::DeadEnd => !wins(rules, left),
    }
}

/// The line is legal, and ends at a dead end that still holds what is stuck.
pub fn assert_shows_what_is_stuck(rules: Rules, before: &Board, pair: Pair, shown: &Refutation) {
    let end = after(rules, before, &[&[pair], &shown.line[..]].concat());
    let are_left = shown.stuck.iter().all(|&cell| end.digit(cell).is_some());
    assert!(
        !has_pair(rules, &end) && !shown.stuck.is_empty() && are_left,
        "{shown:?} for {pair:?} on {}",
        before.to_digits()
    );
}

#[test]
fn every_kind_of_flaw_holds_against_brute_force() {
    let mut flaws = Vec::new();
    // The solver only picks the cases, which is far quicker. Brute force checks what is said of them.
    let check = |rules, board: &Board, steps: &[Step]| {
        let answer = answer(&question(Ask::Check, rules, board, steps, &[]), &mut |_| {});
        matches!(answer, Answer::Wins(_))
    };
    for (rules, before) in small_boards(1, 2500).filter(|(rules, board)| check(*rules, board, &[]))
    {
        let loses = |&pair: &Pair| !check(rules, &before, &[Step::Pair(pair)]);
        for pair in legal_pairs(rules, &before).filter(loses) {
            let refutation = refute(rules, &before, pair);
            let (flaw, digits) = (refutation.flaw, before.to_digits());
            assert!(
                is_true(flaw, rules, &before, pair),
                "{flaw:?} for {pair:?} on {digits}"
            );
            assert_shows_what_is_stuck(rules, &before, pair, &refutation);
            flaws.push(flaw);
        }
    }
    assert_all_met(&flaws, 9);
}

#[test]
fn no_flaw_is_ever_proved_of_a_pair_that_wins() {
    let mut tried = 0;
    for (rules, before) in small_boards(2, 80) {
        for pair in winning_pairs(rules, &before) {
            assert_eq!(refute(rules, &before, pair).flaw, Flaw::DeadEnd);
            tried += 1;
        }
    }
    assert!(tried > 100, "{tried}");
}

#[test]
fn two_families_left_across_each_other_are_named_and_marked() {
    let refutation = refute(
        Rules::MATCH,
        &board("112000000100000000021"),
        Pair::new(0, 1),
    );
    let (own, other) = (Pair::new(9, 20), Pair::new(2, 19));
    assert_eq!(refutation.flaw, Flaw::Crossed { own, other });
    assert_eq!(refutation.stuck, [2, 9, 19, 20]);
}

#[test]
fn other_rules_the_longest_board_and_an_illegal_pair_are_taken_calmly() {
    let ten = Board::from_digits("191928", 3).unwrap();
    let longest = board(&format!("{}12", "1".repeat(MAX_CELLS - 2)));
    for (rules, before) in [(Rules::TEN, &ten), (Rules::MATCH, &longest)] {
        let pair = Pair::new(0, 1);
        assert_shows_what_is_stuck(rules, before, pair, &refute(rules, before, pair));
    }
    assert_eq!(
        refute(Rules::TEN, &ten, Pair::new(0, 99)).flaw,
        Flaw::DeadEnd
    );
}
