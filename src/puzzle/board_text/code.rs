//! Takes the rows out of source code: an array, a string or JSON, with its name and comments.
//!
//! Every function here takes a line in its [`plain`](super::symbols::plain) form.

use super::{
    symbols::{is_bracket, is_cell, is_separator, is_stray},
    title::{could_be_a_row, is_title},
};
use crate::puzzle::COLUMNS;

/// The line up to its comment. A comment that could be a row stays, and so is refused.
pub(super) fn without_comment(line: &str) -> &str {
    let is_comment = |&at: &usize| {
        let (before, rest) = line.split_at(at);
        let words = rest.replace(['"', '/'], " ");
        match rest.as_bytes() {
            [b'/', b'/', ..] => !could_be_a_row(&words),
            [b'/', b'*', ..] => {
                rest.find("*/")
                    .is_some_and(|end| rest[end..].trim() == "*/")
                    && !could_be_a_row(&words.replace('*', " "))
            }
            [b'#', b' ', ..] => {
                (before.is_empty() || before.ends_with(' '))
                    && words.contains(is_stray)
                    && is_title(&words)
            }
            _ => false,
        }
    };
    // Only the first of each mark is tried, so a line of them is not read over and over.
    let starts = ["//", "/*", "# "].map(|mark| line.find(mark));
    let start = starts.into_iter().flatten().filter(is_comment).min();
    &line[..start.unwrap_or(line.len())]
}

/// If the line opens an array or declares a value of cells, that value without its name.
pub(super) fn opened_value(line: &str) -> Option<&str> {
    let line = line.trim();
    let is_syntax = |c| is_bracket(c) || c == '"' || c == '+';
    let name_end = (line.replace("\\n", "  ").char_indices())
        .rfind(|&(_, c)| is_stray(c) && !is_syntax(c))
        .map(|(at, c)| at + c.len_utf8());
    let Some(name_end) = name_end else {
        let is_tuple = line.starts_with('(') && line.contains(',');
        let is_string = line.starts_with('"') && (line.contains("\\n") || line.ends_with('+'));
        return (line.starts_with(['[', '{']) || is_tuple || is_string).then_some(line);
    };
    let (name, rest) = line.split_at(name_end);
    // The rest of a name such as `matrix(` or `int[4,9] {` looks like cells.
    let value = if name.ends_with(['=', ':', '!']) {
        rest.trim_start()
    } else {
        &rest[rest.find(['{', '('])?..]
    };
    let is_enclosed = value.starts_with(['[', '{', '(', '"']);
    let is_value = if name.contains('=') {
        is_enclosed || (name.ends_with('=') && value.matches(is_cell).count() >= COLUMNS)
    } else {
        name.ends_with(':') && value.starts_with(['[', '{', '"'])
    };
    let name = name.replace(is_syntax, " ");
    (is_value && !could_be_a_row(&name)).then_some(value)
}

/// The line without the names that build an array's rows, as in `vec![` or `listOf(`.
pub(super) fn without_constructors(line: &str) -> String {
    let is_in_name = |c: char| c.is_ascii_alphabetic() || c == '!' || c == '.';
    let parts = line.split_inclusive(['[', '{', '(']).map(|part| {
        let Some(head) = part.strip_suffix(['[', '{', '(']) else {
            return part.to_owned();
        };
        let before = head.trim_end_matches(is_in_name);
        let is_inner = before.trim_end().is_empty() || before.trim_end().ends_with(',');
        let is_name = head[before.len()..].contains(is_stray);
        if is_inner && is_name {
            [before, &part[head.len()..]].concat()
        } else {
            part.to_owned()
        }
    });
    parts.collect()
}

/// The rows on a line of a value: what brackets part, with no closing comma and no quotes.
pub(super) fn rows(value: &str) -> Vec<String> {
    let value = value.replace("\\n", "]");
    let rows = value.split(is_bracket).map(|row| {
        let row = row.trim_matches(|c| is_separator(c) || c == '+');
        let items: Vec<_> = row.split(',').map(without_quotes).collect();
        items.join(",")
    });
    rows.filter(|row| !row.trim().is_empty()).collect()
}

/// An empty string is a gap.
fn without_quotes(item: &str) -> String {
    match item.trim() {
        "\"\"" | "\" \"" => "_".to_owned(),
        _ => item.replace('"', ""),
    }
}
