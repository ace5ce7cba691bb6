//! Boards, the rules that clear them, and how they are dealt and solved.

mod board;
pub mod board_text;
pub mod coach;
mod deal;
mod digit;
pub mod grade;
pub mod job;
mod position;
mod random;
mod rules;
pub mod solve;
pub mod stages;
mod step;
pub mod study;
mod trail;
mod variant;

pub use board::{Board, BoardError, COLUMNS, MAX_CELLS};
pub use deal::{Deal, Dealer, deal};
pub use digit::Digit;
pub use position::{AddRefusal, Adding, Position, Ruleset};
pub use rules::{Line, Refusal, Rules, can_match, has_pair, legal_pairs};
pub use step::{IllegalStep, Pair, Route, Step, adds_in, apply, clears, replay};
pub use variant::{Difficulty, Seed, Size};
