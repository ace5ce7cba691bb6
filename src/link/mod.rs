//! What names a puzzle, and the query of its link.

mod daily_run;
mod digit_limit;
mod handover;
mod parse;
mod puzzle;
mod query;
mod studies;
mod target;

pub(crate) use digit_limit::exceeds_digit_limit;
pub use parse::{BadParameter, ParsedLink, Problem};
pub use puzzle::{Dealing, Puzzle, Source};
pub use query::MAX_VALUE_BYTES;
pub use target::LinkTarget;
