//! Why text is not a board, in enough detail to tell the player what to change.

use super::{TextError, symbols};
use crate::puzzle::{BoardError, COLUMNS};

/// A longer word is cut short when it is quoted.
const MAX_QUOTED_CHARS: usize = 20;

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoDigit,
    TooManyCells,
    TooMuchText,
    /// A word or sign that is neither a digit nor a gap.
    Stray {
        line: usize,
        word: String,
    },
    /// One letter where the other gaps are written differently, which is more likely a slip.
    LoneLetter {
        line: usize,
    },
    /// A number such as `10` or `-1` where one cell belongs.
    Number {
        line: usize,
        word: String,
    },
    /// One row of the wrong length.
    RowLength {
        line: usize,
        cells: usize,
    },
    /// Every row has the same wrong length, from `line` on.
    Width {
        line: usize,
        cells: usize,
    },
    /// Blanks within a line that may or may not be gaps.
    UnclearBlanks {
        line: usize,
    },
    /// An empty line in a column of cells, which may or may not be a gap.
    EmptyLine {
        line: usize,
    },
    /// The columns' numbers, or else a first row that happens to count up.
    Strip {
        line: usize,
    },
}

impl Fault {
    /// Quotes the first thing in `text` that no row holds.
    pub(super) fn stray(line: usize, text: &str) -> Self {
        let parts = |c| symbols::is_plain_cell(c) || symbols::is_separator(c);
        let is_stray = |word: &&str| word.contains(symbols::is_stray);
        let word = (text
            .split(|c| parts(c) || symbols::is_bracket(c))
            .find(is_stray))
        .or_else(|| text.split(parts).find(is_stray));
        let word = quoted(word.unwrap_or(text));
        Self::Stray { line, word }
    }

    pub(super) fn number(line: usize, word: &str) -> Self {
        let word = quoted(word);
        Self::Number { line, word }
    }

    /// For the cells that `text` holds.
    pub(super) fn of_board(error: BoardError, line: usize, text: &str) -> Self {
        match error {
            BoardError::NoCells => Self::NoDigit,
            BoardError::TooLong => Self::TooManyCells,
            BoardError::NotADigit => {
                let mut words = text.split(|c: char| c.is_ascii_digit());
                let word = quoted(words.find(|word| !word.is_empty()).unwrap_or(text));
                Self::Stray { line, word }
            }
        }
    }

    /// The coarser kind that [`read`](super::read) gives.
    pub(crate) fn kind(&self) -> TextError {
        match *self {
            Self::NoDigit => TextError::Empty,
            Self::TooManyCells | Self::TooMuchText => TextError::TooLong,
            Self::Stray { line, .. } | Self::LoneLetter { line } => TextError::NotADigit { line },
            Self::Number { line, .. } => TextError::NotOneDigit { line },
            Self::RowLength { line, cells } | Self::Width { line, cells } => {
                if cells < COLUMNS {
                    TextError::ShortRow { line }
                } else {
                    TextError::LongRow { line }
                }
            }
            Self::UnclearBlanks { line } | Self::EmptyLine { line } | Self::Strip { line } => {
                TextError::UnclearGaps { line }
            }
        }
    }
}

fn quoted(word: &str) -> String {
    match word.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::Fault::*;
    use crate::puzzle::board_text::{MAX_TEXT_BYTES, examine};

    #[test]
    fn a_refusal_names_what_is_wrong() {
        let stray = |line, word: &str| Stray {
            line,
            word: word.into(),
        };
        let number = |line, word: &str| Number {
            line,
            word: word.into(),
        };
        for (text, fault) in [
            ("12a45", stray(1, "a")),
            ("My board\n\n12a45", stray(3, "a")),
            ("{1,Blocked,9}", stray(1, "Blocked")),
            (
                "[\n[1,2,3,4,5,6,7,8,9],\n[1,Blocked,9]\n]",
                stray(3, "Blocked"),
            ),
            ("123456789\n12(", stray(2, "(")),
            ("?board=12.4", stray(1, ".")),
            (
                &format!("1 {}", "é".repeat(99)),
                stray(1, &format!("{}…", "é".repeat(20))),
            ),
            ("407002918\n35x6", LoneLetter { line: 2 }),
            ("1 9 -1 -1", number(1, "-1")),
            ("1 2 3 4 5 6 7 8 9\n1 2 10 4", number(2, "10")),
            ("123456\n654321\n12", Width { line: 1, cells: 6 }),
            (
                "Title\n1,2,3,4,5,6\n6,5,4,3,2,1",
                Width { line: 2, cells: 6 },
            ),
            ("1234567891\n1234567891", Width { line: 1, cells: 10 }),
            (
                "123456789\n1234\n123456789",
                RowLength { line: 2, cells: 4 },
            ),
            ("12\n123456789", RowLength { line: 1, cells: 2 }),
            ("Just a title", NoDigit),
            ("https://example.org/12", NoDigit),
            (&"1".repeat(1081), TooManyCells),
            (&format!("1{}", " ".repeat(MAX_TEXT_BYTES)), TooMuchText),
            ("1 2 3 4 5 6 7 8 9\n\n467956239", Strip { line: 1 }),
            ("\n4\n7", EmptyLine { line: 1 }),
            ("1 2   4", UnclearBlanks { line: 1 }),
        ] {
            assert_eq!(examine(text), Err(fault), "{text:.40?}");
        }
    }
}
