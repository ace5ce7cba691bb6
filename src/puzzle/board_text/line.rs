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
}

impl Row {
    pub(super) fn read(text: &str, line: usize, above: Option<&Self>) -> Result<Self, TextError> {
        let text = with_decimal_points(text);
        if !text.chars().all(|c| is_symbol(c) || is_separator(c)) {
            return Err(TextError::NotADigit { line });
        }
        // A blank field is an empty word.
        let mut words = Vec::new();
        for field in fields(&text) {
            let count = words.len();
            words.extend(field.split_ascii_whitespace().map(without_zero_decimals));
            if words.len() == count {
                words.push("");
            }
        }
        let separated = words.iter().all(|word| word.len() <= 1);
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
    let is_letter = |c: char| c.is_ascii_alphabetic() || c == '#' || !c.is_ascii();
    let has_digit = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit());
    if !has_digit(text) {
        return text.chars().any(|c| !is_symbol(c) && !is_separator(c));
    }
    let mut has_word = text.starts_with('#');
    let mut lone_cells = 0;
    for word in text.split(is_separator).filter(|word| !word.is_empty()) {
        let symbols = word.chars().filter(|&c| is_symbol(c)).count();
        let lone = symbols == 1 && without_zero_decimals(word).len() == 1;
        lone_cells = if lone { lone_cells + 1 } else { 0 };
        let like_a_run = word.len() >= COLUMNS && symbols > COLUMNS / 2 && !is_date(word);
        if lone_cells >= COLUMNS / 2 || like_a_run {
            return false;
        }
        has_word |= word.len() > 1 && word.starts_with(is_letter);
    }
    let fields = fields(text);
    let is_cell = |field: &&str| has_digit(field) && without_zero_decimals(field.trim()).len() == 1;
    has_word && !(fields.len() >= COLUMNS && fields.iter().any(is_cell))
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

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|')
}

/// What lies between commas, semicolons and pipes or, on a line with none, between tabs.
fn fields(text: &str) -> Vec<&str> {
    let is_mark = |c| matches!(c, ',' | ';' | '|');
    let framed = text.trim().strip_prefix('|');
    let unframed = framed.and_then(|inner| inner.strip_suffix('|'));
    // Eight pipes part nine cells, even if the first and last are blank.
    let is_frame = text.bytes().filter(|&byte| byte == b'|').count() != COLUMNS - 1;
    let has_marks = text.chars().any(is_mark);
    let parts = |c| if has_marks { is_mark(c) } else { c == '\t' };
    let inner = unframed.filter(|_| is_frame).unwrap_or(text);
    inner.split(parts).collect()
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
    match words {
        [] => false,
        [run] => run.len() >= COLUMNS || above.is_none_or(|row| !row.separated),
        [full @ .., last] => {
            let groups_of = |length: usize| {
                full.iter().all(|word| word.len() == length) && last.len() <= length
            };
            groups_of(COLUMNS) || (groups_of(3) && words.len() <= 3)
        }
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
