//! Tells the lines that may be skipped from those that could be a row.

use super::{
    row::{fields, words},
    symbols::{is_bracket, is_cell, is_plain_cell, is_separator, is_stray},
};
use crate::puzzle::COLUMNS;

const HALF_A_ROW: usize = COLUMNS / 2;

/// A table's ruled line, such as `|---|:-:|`, `+---+---+` or `=====`.
pub(super) fn is_border(text: &str) -> bool {
    let has = |marks: &str| text.chars().any(|c| marks.contains(c));
    let ruled = has("+:=") || (has("|") && text.contains("--"));
    ruled && text.chars().all(|c| "|+-=: ".contains(c))
}

/// Whether a line is words, and not a row with a slip, a label or an unknown gap in it.
pub(super) fn is_title(text: &str) -> bool {
    let strays = text.matches(is_stray).count();
    let is_letter = |c: char| is_stray(c) && (c.is_ascii_alphabetic() || !c.is_ascii());
    let is_word = |word: &&str| word.len() > 1 && word.contains(is_letter);
    let is_prose = words(text).iter().any(is_word) || (strays > 1 && !has_digit(text));
    is_numbered_heading(text) || (is_prose && !could_be_a_row(text))
}

/// As in `#12` or `# 2026-12-25`, where `#` is no gap.
fn is_numbered_heading(text: &str) -> bool {
    let number = text.trim_start_matches('#').trim_matches(is_separator);
    let is_short = number.len() <= HALF_A_ROW && number.bytes().all(|byte| byte.is_ascii_digit());
    let marks = text.matches(|c| !is_separator(c)).count();
    text.starts_with('#') && ((is_short && marks <= HALF_A_ROW + 1) || is_date(number))
}

/// Whether the line, or what follows its label, is much like a row.
pub(super) fn could_be_a_row(text: &str) -> bool {
    let text = text.replace(is_bracket, " ");
    let after_label = text.rsplit_once(['=', ':']).map(|(_, rest)| rest);
    after_label.into_iter().chain([&*text]).any(|text| {
        let words = words(text);
        is_mostly_cells(text, &words) || has_unknown_gaps(text, &words)
    })
}

/// As in `l23 456 789` or `Row 1: 123456789`.
fn is_mostly_cells(text: &str, words: &[&str]) -> bool {
    let has_many_cells = |text: &str| text.matches(is_plain_cell).count() > HALF_A_ROW;
    let is_one_cell = |word: &&str| word.len() == 1 && word.starts_with(is_plain_cell);
    let is_run = |word: &&str| word.len() >= COLUMNS && has_many_cells(word) && !is_date(word);
    let marks = text.matches(|c| !is_separator(c)).count();
    let in_a_table = words.len() >= COLUMNS && words.len() == fields(text).len();
    (marks == COLUMNS && has_many_cells(text))
        || words.iter().any(is_run)
        || (words.windows(HALF_A_ROW)).any(|words| words.iter().all(is_one_cell))
        || (in_a_table && words.iter().any(is_one_cell))
}

/// As in `aa3aa6aa9` or `1 gap gap 4 …`: about a row of cells, but for one mark or word.
fn has_unknown_gaps(text: &str, words: &[&str]) -> bool {
    let is_run = |word: &&str| {
        let is_long = word.chars().count() >= COLUMNS - 1 && has_digit(word);
        is_long && !is_date(word) && are_alike(word.matches(is_stray))
    };
    let marks = text.matches(|c| !is_separator(c)).count();
    let written = words.iter().filter(|word| !word.is_empty()).count();
    let others = words.iter().copied().filter(|word| !word.is_empty());
    let others = others.filter(|word| word.len() > 1 || !word.chars().all(is_cell));
    let is_row_with_slips = |word: &&str| {
        let has_few_slips = word.matches(is_stray).count() <= 2 && has_digit(word);
        word.chars().count() == COLUMNS && has_few_slips
    };
    words
        .iter()
        .any(|word| is_run(word) || is_row_with_slips(word))
        || (marks == COLUMNS && are_alike(text.matches(is_stray)))
        || (written.abs_diff(COLUMNS) <= 1 && are_alike(others))
}

fn are_alike<'a>(mut items: impl Iterator<Item = &'a str>) -> bool {
    let first = items.next();
    items.all(|item| Some(item) == first)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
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
