//! Guesses which of two boards with equally many digits is the easier to clear.

use crate::puzzle::{MAX_CELLS, stages::packed::PackedBoard};

/// What a digit of residue, or a copied one, costs, where an open pair is worth 1.
const DIGIT_COST: i32 = 4;
const NO_PAIR_COST: i32 = 40;

/// Lower is better.
pub fn rank(board: &PackedBoard, copied: usize) -> i32 {
    let for_pairs = match board.count_pairs() {
        0 => NO_PAIR_COST,
        pairs => -(pairs as i32),
    };
    DIGIT_COST * (residue(board) + copied) as i32 + for_pairs
}

/// How many digits are left when neighbours of one family cancel in reading order.
/// With none, reading-order pairs alone clear the board.
fn residue(board: &PackedBoard) -> usize {
    // The bottom of the stack is 0, which is no family.
    let mut stack = [0; MAX_CELLS + 1];
    let mut height = 0;
    board.for_each_family(|family| {
        let cancels = stack[height] == family;
        stack[height + 1] = family;
        height = if cancels { height - 1 } else { height + 1 };
    });
    height
}
