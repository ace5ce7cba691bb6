//! What the game says: the status line under the board, and the notices above it.

mod line;
mod newcomer;
mod notices;
mod remarks;
mod search;
mod sentences;
mod wording;

pub use line::StatusLine;
pub use newcomer::use_has_played;
pub use notices::NoticeList;
pub use remarks::proof_words;
pub use sentences::{Pieces, pieces_of, shape_words};
