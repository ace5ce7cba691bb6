use std::{error::Error, fmt};

use serde::{Deserialize, Serialize};

use super::{Digit, Pair};

/// The width of every board but that of Number Match 10.
pub const COLUMNS: usize = 9;

/// No board is longer: 120 rows of nine.
pub const MAX_CELLS: usize = 1080;

/// Cells in reading order. A cell keeps its index for the whole game, unless empty rows go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(String, usize)", try_from = "(String, usize)")]
pub struct Board {
    cells: Vec<Option<Digit>>,
    columns: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    NoCells,
    TooLong,
    NotADigit,
}

impl Board {
    pub fn new(cells: Vec<Option<Digit>>, columns: usize) -> Result<Self, BoardError> {
        if cells.is_empty() || columns == 0 {
            Err(BoardError::NoCells)
        } else if cells.len() > MAX_CELLS {
            Err(BoardError::TooLong)
        } else {
            Ok(Self { cells, columns })
        }
    }

    /// Reads the form that links and saves use: one ASCII digit a cell, `0` for cleared.
    pub fn from_digits(digits: &str, columns: usize) -> Result<Self, BoardError> {
        let cell = |byte: u8| match byte {
            b'0'..=b'9' => Ok(Digit::new(byte - b'0')),
            _ => Err(BoardError::NotADigit),
        };
        let cells = digits.bytes().take(MAX_CELLS + 1).map(cell);
        Self::new(cells.collect::<Result<_, _>>()?, columns)
    }

    pub fn to_digits(&self) -> String {
        let symbol = |cell: &Option<Digit>| cell.map_or('0', Digit::as_char);
        self.cells.iter().map(symbol).collect()
    }

    pub fn cells(&self) -> &[Option<Digit>] {
        &self.cells
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// A short last row counts.
    pub fn rows(&self) -> usize {
        self.cells.len().div_ceil(self.columns)
    }

    /// `None` for a cleared cell and for one off the board.
    pub fn digit(&self, index: usize) -> Option<Digit> {
        self.cells.get(index).copied().flatten()
    }

    /// The indices of the cells that hold a digit, in reading order.
    pub fn live(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&index| self.cells[index].is_some())
    }

    pub fn live_count(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    pub fn family_counts(&self) -> [usize; Digit::FAMILIES] {
        let mut counts = [0; Digit::FAMILIES];
        for digit in self.cells.iter().flatten() {
            counts[digit.family()] += 1;
        }
        counts
    }

    /// Without Add, a family with an odd count cannot be cleared.
    pub fn has_even_families(&self) -> bool {
        self.family_counts().iter().all(|count| count % 2 == 0)
    }

    pub fn is_cleared(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// Whether Add numbers would keep the board within [`MAX_CELLS`].
    pub fn has_room_to_add(&self) -> bool {
        self.cells.len() + self.live_count() <= MAX_CELLS
    }

    pub(super) fn clear(&mut self, pair: Pair) {
        for index in pair.cells() {
            self.cells[index] = None;
        }
    }

    /// The rows that hold no digit, from the top.
    pub fn empty_rows(&self) -> impl Iterator<Item = usize> {
        let rows = self.cells.chunks(self.columns).enumerate();
        rows.filter_map(|(row, cells)| cells.iter().all(Option::is_none).then_some(row))
    }

    /// The only way for a board to lose cells. A cleared board loses them all.
    pub(super) fn drop_empty_rows(&mut self) {
        let rows = self.cells.chunks(self.columns);
        let kept = rows.filter(|row| row.iter().any(Option::is_some));
        self.cells = kept.flatten().copied().collect();
    }

    pub(super) fn append_live(&mut self) {
        for index in 0..self.cells.len() {
            if self.cells[index].is_some() {
                self.cells.push(self.cells[index]);
            }
        }
    }
}

impl From<Board> for (String, usize) {
    fn from(board: Board) -> Self {
        (board.to_digits(), board.columns)
    }
}

impl TryFrom<(String, usize)> for Board {
    type Error = BoardError;

    fn try_from((digits, columns): (String, usize)) -> Result<Self, BoardError> {
        Self::from_digits(&digits, columns)
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NoCells => "the board has no cells",
            Self::TooLong => "the board has too many cells",
            Self::NotADigit => "a cell is not a digit",
        })
    }
}

impl Error for BoardError {}
