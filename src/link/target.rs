use super::{Dealing, Puzzle, Source};
use crate::{
    modes::Mode,
    puzzle::{Difficulty, Size},
};

/// What the understood part of a link asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkTarget {
    /// The last game played, of any kind.
    Resume,
    /// A dealt board with any seed.
    AnySeed {
        size: Option<Size>,
        difficulty: Option<Difficulty>,
    },
    /// Wherever the player has got to in this mode.
    Continue(&'static Mode),
    /// A numbered study, as [`Puzzle::study`] takes it.
    Study(usize),
    Puzzle(Puzzle),
}

impl LinkTarget {
    /// Whether the last game played may be resumed for this link. It is never merged with it.
    pub fn agrees_with(&self, last: &Puzzle) -> bool {
        match (self, last.source()) {
            (Self::Resume, _) => true,
            (Self::AnySeed { size, difficulty }, Source::Dealt(dealing)) => {
                size.is_none_or(|size| size == dealing.size)
                    && difficulty.is_none_or(|level| level == dealing.difficulty)
            }
            _ => false,
        }
    }

    /// The new Number Match game to deal where there is nothing to resume.
    pub fn new_game(&self, entropy: u64) -> Puzzle {
        let (size, difficulty) = match *self {
            Self::AnySeed { size, difficulty } => (size, difficulty),
            _ => (None, None),
        };
        let size = size.unwrap_or(Size::Rows4);
        let difficulty = difficulty.unwrap_or(Difficulty::Easy);
        Puzzle::dealt(Dealing::random(entropy, size, difficulty))
    }
}
