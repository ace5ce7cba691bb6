//! Plays every order of moves with no Add, and knows nothing else about the game.

use std::collections::HashSet;

use number_match::puzzle::{Board, Pair, Rules, legal_pairs};

use crate::after;

pub fn wins(rules: Rules, board: &Board) -> bool {
    wins_without(rules, board, &[])
}

pub fn wins_without(rules: Rules, board: &Board, forbidden: &[Pair]) -> bool {
    any_position(rules, board, forbidden, Board::is_cleared)
}

pub fn winning_pairs(rules: Rules, board: &Board) -> Vec<Pair> {
    let keeps_win = |&pair: &Pair| wins(rules, &after(rules, board, &[pair]));
    legal_pairs(rules, board).filter(keeps_win).collect()
}

/// Whether some way on lets `cell` pair with a digit other than `except`.
pub fn ever_pairs(rules: Rules, board: &Board, cell: usize, except: Option<usize>) -> bool {
    let except = except.map(|partner| Pair::new(cell, partner));
    any_position(rules, board, &[], |board| {
        legal_pairs(rules, board).any(|pair| pair.cells().contains(&cell) && Some(pair) != except)
    })
}

pub fn is_ever_legal(rules: Rules, board: &Board, pair: Pair) -> bool {
    any_position(rules, board, &[], |board| {
        legal_pairs(rules, board).any(|it| it == pair)
    })
}

/// The cells that hold `digit` or its complement to ten.
pub fn kin(board: &Board, digit: u8) -> Vec<usize> {
    let is_kin = |&cell: &usize| [digit, 10 - digit].contains(&digit_at(board, cell));
    board.live().filter(is_kin).collect()
}

pub fn digit_at(board: &Board, cell: usize) -> u8 {
    board.digit(cell).unwrap().get()
}

fn any_position(
    rules: Rules,
    start: &Board,
    forbidden: &[Pair],
    is_wanted: impl Fn(&Board) -> bool,
) -> bool {
    let (mut pending, mut seen) = (vec![start.clone()], HashSet::new());
    while let Some(board) = pending.pop() {
        if is_wanted(&board) {
            return true;
        }
        let pairs = legal_pairs(rules, &board).filter(|pair| !forbidden.contains(pair));
        let next = pairs.map(|pair| after(rules, &board, &[pair]));
        pending.extend(next.filter(|board| seen.insert(board.to_digits())));
    }
    false
}
