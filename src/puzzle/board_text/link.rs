//! A link among the lines of a board's text.

use super::Fault;
use crate::puzzle::{Board, COLUMNS};

pub(super) struct Link<'a> {
    pub(super) line: usize,
    /// Without its `?`.
    pub(super) query: &'a str,
}

/// The first word of the line that is an address, or only the query of one.
pub(super) fn address_in(line: &str) -> Option<&str> {
    let is_address = |word: &&str| word.contains("://") || query_of(word).is_some();
    line.split_whitespace().find(is_address)
}

/// The query, without a fragment or the punctuation of the sentence round it.
pub(super) fn query_of(address: &str) -> Option<&str> {
    let query = address.split_once('?')?.1.split('#').next()?;
    let query = query.trim_end_matches(['.', ',', ';', '!', ')', ']', '>', '"', '\'', '`']);
    query.contains('=').then_some(query)
}

impl Link<'_> {
    /// The board that the link holds as `board=`.
    pub(super) fn board(&self) -> Result<Board, Fault> {
        let is_board = |name: &str| {
            let name = name.rsplit(';').next().unwrap_or(name); // after `&amp;`
            name.trim().eq_ignore_ascii_case("board")
        };
        let (_, digits) = form_urlencoded::parse(self.query.as_bytes())
            .find(|(name, _)| is_board(name))
            .ok_or(Fault::NoDigit)?;
        let digits = digits.trim();
        Board::from_digits(digits, COLUMNS)
            .map_err(|error| Fault::of_board(error, self.line, digits))
    }
}
