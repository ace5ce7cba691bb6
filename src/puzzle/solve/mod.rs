//! Hints, the "can I still clear it?" check, and solutions.
//!
//! Every search here takes moves to commute: clearing one pair never blocks another, so only the set
//! of pairs between two Adds matters, and not their order. [`Question::new`] refuses any other game.
//!
//! The page never calls [`answer`], so the full search is downloaded with the worker and not before.

pub(super) mod budget;
pub mod message;
mod plan;
pub(super) mod proof;
mod question;
mod quick;
mod recall;
pub(super) mod search;
#[cfg(test)]
mod test_boards;

pub use plan::Plan;
pub(super) use question::pairs_before_add;
pub use question::{Answer, Ask, Question};
pub use quick::{adds_cannot_help, quick_answer};
pub use recall::recall;
pub(super) use recall::remainder;
pub use search::answer;
