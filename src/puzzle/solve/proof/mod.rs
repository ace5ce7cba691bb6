//! Proofs about play without Add. They take moves to commute, and digits to pair by family.

mod partners;
mod prover;
mod reach;
mod set;
#[cfg(test)]
mod tests;

pub use prover::{Decision, decide_small, first_run, prover};
pub use reach::Reach;

use crate::puzzle::{Board, Rules};

/// The size of set that the page links: 128 digits, which is more than any dealt board has.
const SMALL_WORDS: usize = 2;

fn is_small(rules: Rules, board: &Board) -> bool {
    rules.equal_digits && rules.long_lines && board.live_count() <= 64 * SMALL_WORDS
}
