//! The numbered studies. They are built in, so no link to one waits for a file or meets half of it.

use super::{Puzzle, Source};
use crate::{
    modes,
    puzzle::{Board, COLUMNS},
};

const BOARDS: &str = include_str!("../../public/studies.txt");

impl Puzzle {
    /// Studies are numbered from 1.
    pub fn study(number: usize) -> Option<Self> {
        let cells = BOARDS
            .split_ascii_whitespace()
            .nth(number.checked_sub(1)?)?;
        let board = Board::from_digits(cells, COLUMNS).ok()?;
        Self::new(&modes::STUDY, Source::Numbered { number, board })
    }
}

#[cfg(test)]
mod tests {
    use super::{BOARDS, Puzzle};
    use crate::puzzle::study::{STUDY_COUNT, parse_studies};

    #[test]
    fn each_number_has_its_board_and_no_other_number_has_one() {
        for (board, number) in parse_studies(BOARDS).unwrap().into_iter().zip(1..) {
            assert_eq!(Puzzle::study(number).unwrap().given_board(), Some(board));
        }
        assert_eq!([0, STUDY_COUNT + 1].map(Puzzle::study), [None, None]);
    }
}
