//! What names a puzzle, and the query of its link.

mod handover;
mod parse;
mod puzzle;
mod query;
mod studies;
mod target;

pub use parse::{BadParameter, ParsedLink, Problem};
pub use puzzle::{Dealing, Puzzle, Source};
pub use query::MAX_VALUE_BYTES;
pub use target::LinkTarget;
