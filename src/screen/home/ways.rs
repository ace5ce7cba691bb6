//! The ways to play, as Home lists them.

use crate::{
    modes::{self, Mode, Start},
    puzzle::Board,
    text::Text,
};

#[derive(Debug)]
pub(crate) struct Way {
    pub mode: &'static Mode,
    /// One line on what it is.
    pub about: Text,
    /// A corner of such a board, as in a [`Board`]'s digits, in rows of [`CORNER`].
    pub digits: &'static str,
    /// Two of those cells that pair by its rules.
    pub pair: [usize; 2],
}

/// The cells along each side of a card's picture.
pub(crate) const CORNER: usize = 3;

pub(crate) const WAYS: [Way; 7] = [
    Way::new(&modes::DAILY, Text::WayDaily, "748905261", [1, 7]),
    Way::new(&modes::MATCH, Text::WayMatch, "382605147", [0, 8]),
    Way::new(&modes::STAGES, Text::AboutStages, "294505831", [3, 5]),
    Way::new(&modes::STUDY, Text::WayStudies, "204000603", [2, 6]),
    Way::new(&modes::OWN, Text::WaySolve, "060918027", [3, 4]),
    Way::new(&modes::CLASSIC, Text::WayClassic, "123111516", [0, 3]),
    Way::new(&modes::TEN, Text::WayTen, "191928", [4, 5]),
];

impl Way {
    const fn new(mode: &'static Mode, about: Text, digits: &'static str, pair: [usize; 2]) -> Self {
        Self {
            mode,
            about,
            digits,
            pair,
        }
    }

    /// Most who bring a board want it solved.
    pub fn name(&self) -> Text {
        match self.mode.start {
            Start::Typed => Text::SolveMyBoard,
            _ => self.mode.texts.name,
        }
    }
}

/// The square of a board that holds its first digit, written as a [`Way`]'s digits are.
pub(super) fn corner_of(board: &Board) -> String {
    let (first, columns) = (board.live().next().unwrap_or(0), board.columns());
    let top = (first / columns).min(board.rows().saturating_sub(CORNER));
    let left = (first % columns).min(columns.saturating_sub(CORNER));
    (0..CORNER * CORNER)
        .map(|place| board.digit((top + place / CORNER) * columns + left + place % CORNER))
        .map(|digit| digit.map_or('0', |it| it.as_char()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{COLUMNS, can_match};

    #[test]
    fn every_game_is_listed_once() {
        for tab in modes::tabs() {
            let ways = WAYS.iter().filter(|way| way.mode.shares_tab_with(tab));
            assert_eq!(ways.count(), 1, "{}", tab.code);
        }
    }

    #[test]
    fn each_picture_marks_a_legal_pair() {
        for way in WAYS {
            let (board, [a, b]) = (Board::from_digits(way.digits, CORNER).unwrap(), way.pair);
            let line = can_match(way.mode.rules.pairing, &board, a, b);
            assert!(line.is_ok(), "{}", way.mode.code);
        }
    }

    #[test]
    fn a_corner_holds_the_first_digit_and_stays_on_the_board() {
        let digits = ["000000000", "000000000", "000000004", "123456789"].concat();
        let board = Board::from_digits(&digits, COLUMNS).unwrap();
        assert_eq!(corner_of(&board), "000004789");
    }
}
