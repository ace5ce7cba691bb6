//! What one line of a board's text is: a border, a title or a row of cells.

use std::ops::Range;

use super::TextError;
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
    /// Each cell stands alone, rather than in a run such as `123456789`.
    separated: bool,
    /// Its table has a pipe down each side, as in Markdown.
    framed: bool,
}

impl Row {
    pub(super) fn read(text: &str, line: usize, above: Option<&Self>) -> Result<Self, TextError> {
        let text = with_decimal_points(text);
        if text.chars().any(is_stray) {
            return Err(TextError::NotADigit { line });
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
                return Err(TextError::NotOneDigit { line });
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
            return Err(TextError::UnclearGaps { line });
        }
        Ok(Self {
            line,
            cells,
            separated,
            framed,
        })
    }

    /// From the first cell that is not blank to the last.
    pub(super) fn written(&self) -> Option<Range<usize>> {
        let written = |cell: &Cell| *cell != Cell::Blank;
        Some(self.cells.iter().position(written)?..self.cells.iter().rposition(written)? + 1)
    }
}

/// The text with each look-alike in its ASCII form, `\n` between lines, and no quotes or invisible marks.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::new();
    let mut characters = text.chars().peekable();
    while let Some(c) = characters.next() {
        let c = match c {
            '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
            _ => c,
        };
        plain.push(match c {
            '\r' if characters.peek() == Some(&'\n') => continue,
            '"' | '\'' | '‘' | '’' | '“' | '”' | '`' => continue,
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}' => continue,
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\t' => '\t',
            '、' => ',',
            '│' => '|',
            '·' | '・' | '。' => '.',
            '‐'..='―' | '−' | 'ー' => '-',
            _ if c.is_whitespace() => ' ',
            _ => c,
        });
    }
    plain
}

/// A table's ruled line, such as `|---|:-:|` or `+---+---+`.
pub(super) fn is_border(text: &str) -> bool {
    let has = |marks: &str| text.chars().any(|c| marks.contains(c));
    let ruled = has("+:") || (has("|") && text.contains("--"));
    ruled && text.chars().all(|c| "|+-=: ".contains(c))
}

/// Whether a line above the rows is words, and not a first row with a slip or a label in it.
pub(super) fn is_title(text: &str) -> bool {
    let words = words(text);
    let is_letter = |c: char| c.is_ascii_alphabetic() || c == '#' || !c.is_ascii();
    let has_word = |word: &&str| word.len() > 1 && word.starts_with(is_letter);
    let strays = text.chars().filter(|&c| is_stray(c)).count();
    let has_digit = text.bytes().any(|byte| byte.is_ascii_digit());
    let is_prose =
        text.starts_with('#') || words.iter().any(has_word) || (strays > 1 && !has_digit);
    // Copy position puts a link above the rows, and a link's digits resemble a row.
    text.contains("://") || (is_prose && !resembles_a_row(text, &words))
}

fn resembles_a_row(text: &str, words: &[&str]) -> bool {
    const HALF: usize = COLUMNS / 2;
    let symbols = |text: &str| text.chars().filter(|&c| is_symbol(c)).count();
    let is_cell = |word: &&str| word.len() == 1 && symbols(word) == 1;
    let is_run = |word: &&str| word.len() >= COLUMNS && symbols(word) > HALF && !is_date(word);
    let marks = text.chars().filter(|&c| !is_separator(c)).count();
    let in_a_table = words.len() >= COLUMNS && words.len() == fields(text).len();
    (marks == COLUMNS && symbols(text) > HALF)
        || words.iter().any(is_run)
        || words.windows(HALF).any(|words| words.iter().all(is_cell))
        || (in_a_table && words.iter().any(is_cell))
}

/// As in `2026-12-25`, `(25.12.2026)` or `12/25/2026`.
fn is_date(word: &str) -> bool {
    let numbers = word.split(|c: char| !c.is_ascii_digit());
    let mut lengths = numbers.map(str::len).filter(|&length| length > 0);
    let start = [lengths.next(), lengths.next(), lengths.next()];
    let is_year_first_or_last = matches!(
        start,
        [Some(4), Some(2), Some(2)] | [Some(2), Some(2), Some(4)]
    );
    is_year_first_or_last && word.len() > COLUMNS
}

fn is_symbol(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '_' | '-')
}

fn is_stray(c: char) -> bool {
    !is_symbol(c) && !is_separator(c)
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|')
}

/// What lies between commas, semicolons and pipes or, on a line with none, between tabs.
fn fields(text: &str) -> Vec<&str> {
    let is_mark = |c| matches!(c, ',' | ';' | '|');
    let has_marks = text.chars().any(is_mark);
    let parts = |c| if has_marks { is_mark(c) } else { c == '\t' };
    text.split(parts).collect()
}

/// The fields, parted further at spaces. A blank field is an empty word.
fn words(text: &str) -> Vec<&str> {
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
