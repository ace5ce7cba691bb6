//! Boards, the rules that clear them, and how they are dealt and solved.

mod board;
pub mod board_text;
mod deal;
mod digit;
pub mod grade;
mod rules;
pub mod solve;
mod step;
mod variant;

pub use board::{Board, BoardError, COLUMNS, MAX_CELLS};
pub use deal::{Deal, deal};
pub use digit::Digit;
pub use rules::{Line, Refusal, Rules, can_match, has_pair, legal_pairs};
pub use step::{IllegalStep, Pair, Route, Step, adds_in, apply, clears, replay};
pub use variant::{Difficulty, Seed, Size};
