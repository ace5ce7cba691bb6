//! Tells a board that is too large for its mode from one that is not understood.

use super::query::Query;
use crate::{
    modes::Mode,
    puzzle::{Board, COLUMNS},
};

/// Whether the link's `board` has more digits than its `mode` takes.
pub(crate) fn exceeds_digit_limit(query: &str) -> bool {
    let query = Query(query);
    let limit = query
        .keyword("mode")
        .and_then(|code| Mode::typed(&code)?.digit_limit());
    let board = query
        .keyword("board")
        .and_then(|digits| Board::from_digits(&digits, COLUMNS).ok());
    board
        .zip(limit)
        .is_some_and(|(board, limit)| board.live_count() > limit)
}

#[cfg(test)]
mod tests {
    use super::exceeds_digit_limit;

    #[test]
    fn only_a_study_of_more_than_24_digits_exceeds_it() {
        let exceeds =
            |mode, board: String| exceeds_digit_limit(&format!("?mode={mode}&board={board}"));
        assert!(exceeds("Study", "5".repeat(25)));
        assert!(!exceeds("study", "50".repeat(24)));
        assert!(!exceeds("study", "a".repeat(25)));
        assert!(!exceeds("stages", "5".repeat(25)));
    }
}
