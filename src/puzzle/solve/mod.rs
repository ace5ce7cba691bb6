//! Hints, the "can I still clear it?" check, and solutions.
//!
//! The page links only [`recall`], [`quick_answer`] and [`message`]. The full search is reached
//! through [`answer`] alone, so that it is downloaded with the worker and not before.

pub mod message;
mod question;
mod quick;
mod random;
mod recall;
mod search;

pub use question::{Answer, Ask, Question};
pub use quick::quick_answer;
pub use recall::recall;
pub use search::answer;
