//! The cells of one row of text.

use std::ops::Range;

use super::{
    Fault,
    symbols::{is_letter_gap, is_stray},
};
use crate::puzzle::{COLUMNS, Digit};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    /// Nothing between two separators: a gap, or a margin beside the board.
    Blank,
    Written(Option<Digit>),
}

impl Cell {
    pub(super) fn digit(self) -> Option<Digit> {
        match self {
            Self::Blank => None,
            Self::Written(digit) => digit,
        }
    }
}

pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Cell>,
    /// How many of its gaps are written as a letter or a star.
    pub(super) letter_gaps: usize,
    /// Each cell stands alone, rather than in a run such as `123456789`.
    separated: bool,
    /// Commas, semicolons, pipes or tabs part its cells.
    has_fields: bool,
    /// Its table has a pipe down each side, as in Markdown.
    framed: bool,
}

impl Row {
    pub(super) fn read(text: &str, line: usize, above: Option<&Self>) -> Result<Self, Fault> {
        let text = with_decimal_points(text);
        if text.chars().any(is_stray) {
            return Err(Fault::stray(line, &text));
        }
        let inside = text.trim().strip_prefix('|');
        let inside = inside.and_then(|inside| inside.strip_suffix('|'));
        // Eight pipes part nine cells, even if the first and last are blank.
        let is_frame = |inside| fields(inside).len() + 2 != COLUMNS;
        let framed = above.map_or(inside.is_some_and(is_frame), |row| row.framed);
        let mut words = words(inside.filter(|_| framed).unwrap_or(&text));

        let written = words.iter().filter(|word| !word.is_empty()).count();
        let ends_a_run =
            written == 1 && words.len() < COLUMNS && above.is_some_and(|row| !row.separated);
        let separated = !ends_a_run && words.iter().all(|word| word.len() <= 1);
        if !separated {
            words.retain(|word| !word.is_empty());
            if !are_runs(&words, above) {
                let number = words.iter().find(|word| word.len() > 1);
                return Err(Fault::number(line, number.unwrap_or(&text.trim())));
            }
        }
        let mut cells = Vec::new();
        for word in words {
            if word.is_empty() {
                cells.push(Cell::Blank);
            }
            // No gap's symbol comes out between 1 and 9.
            let cell = |symbol: u8| Cell::Written(Digit::new(symbol.wrapping_sub(b'0')));
            cells.extend(word.bytes().map(cell));
        }
        if cells.len() < COLUMNS && is_unevenly_spaced(&text) {
            return Err(Fault::UnclearBlanks { line });
        }
        Ok(Self {
            line,
            cells,
            letter_gaps: text.matches(is_letter_gap).count(),
            separated,
            has_fields: fields(&text).len() > 1,
            framed,
        })
    }

    /// Whether its written cells are these, with `0` for a gap.
    pub(super) fn is(&self, digits: &str) -> bool {
        let written = self.cells.iter().filter(|&&cell| cell != Cell::Blank);
        (written.map(|cell| cell.digit().map_or('0', Digit::as_char))).eq(digits.chars())
    }

    /// Whether its cells stand alone, and those of the full row `other` are written another way.
    pub(super) fn is_spaced_unlike(&self, other: &Self) -> bool {
        let is_alike = other.separated && other.has_fields == self.has_fields;
        self.separated && other.cells.len() >= COLUMNS && !is_alike
    }

    /// From the first cell that is not blank to the last.
    pub(super) fn written(&self) -> Option<Range<usize>> {
        let written = |cell: &Cell| *cell != Cell::Blank;
        Some(self.cells.iter().position(written)?..self.cells.iter().rposition(written)? + 1)
    }
}

/// What lies between commas, semicolons and pipes or, on a line with none, between tabs.
pub(super) fn fields(text: &str) -> Vec<&str> {
    let is_mark = |c| matches!(c, ',' | ';' | '|');
    let has_marks = text.chars().any(is_mark);
    let parts = |c| if has_marks { is_mark(c) } else { c == '\t' };
    text.split(parts).collect()
}

/// The fields, parted further at spaces. A blank field is an empty word.
pub(super) fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for field in fields(text) {
        let count = words.len();
        words.extend(field.split_ascii_whitespace().map(without_zero_decimals));
        if words.len() == count {
            words.push("");
        }
    }
    words
}

/// Where semicolons or tabs part the cells, `1,0` is a spreadsheet's way to write `1.0`.
fn with_decimal_points(text: &str) -> String {
    let is_decimal = |field: &str| {
        let field = field.trim().as_bytes();
        !field.contains(&b',')
            || matches!(field, [b'0'..=b'9', b',', b'0'..=b'9', ..] if field.len() <= 4)
    };
    let parts = |c| c == ';' || c == '\t';
    let decimal = text.chars().any(parts) && text.split(parts).all(is_decimal);
    let point = |c| if decimal && c == ',' { '.' } else { c };
    text.chars().map(point).collect()
}

fn without_zero_decimals(word: &str) -> &str {
    match word.as_bytes() {
        [b'0'..=b'9', b'.', b'0'] | [b'0'..=b'9', b'.', b'0', b'0'] => &word[..1],
        _ => word,
    }
}

/// Whether words of several symbols are runs of cells, as in `123456789 1112` or `123 456 789`,
/// and not numbers that no cell can hold.
fn are_runs(words: &[&str], above: Option<&Row>) -> bool {
    let Some((last, full)) = words.split_last() else {
        return false;
    };
    let groups_of = |size: usize| last.len() <= size && full.iter().all(|word| word.len() == size);
    let cells: usize = words.iter().map(|word| word.len()).sum();
    if cells >= COLUMNS {
        full.is_empty() || groups_of(COLUMNS) || (groups_of(3) && cells == COLUMNS)
    } else {
        // A short row could be a number, so it must be written as the row above is.
        above.map_or(full.is_empty(), |row| {
            !row.separated && (full.is_empty() || groups_of(3))
        })
    }
}

/// As in `1 2   4`, where spaces may stand for a gap.
fn is_unevenly_spaced(text: &str) -> bool {
    let text = text.trim();
    let mut spaces = text
        .split(|c| c != ' ')
        .map(str::len)
        .filter(|&length| length > 0);
    let first = spaces.next();
    fields(text).len() == 1 && spaces.any(|length| Some(length) != first)
}
