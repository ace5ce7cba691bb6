//! What the reader answers, and its limits. The page and the reader's worker share these.

use serde::{Deserialize, Serialize};

/// The largest file that is read: 30 MB.
pub const MAX_BYTES: usize = 30 * 1024 * 1024;
/// The largest picture that is decoded: 50 megapixels.
pub const MAX_PIXELS: u64 = 50_000_000;
/// More pixels than these show no more of a board, and cost time and memory.
const READING_PIXELS: f64 = 4_200_000.0;

/// The size to which a picture is best reduced before it is read.
pub fn reading_size(width: u32, height: u32) -> (u32, u32) {
    let pixels = f64::from(width) * f64::from(height);
    let scale = (READING_PIXELS / pixels).sqrt().min(1.0);
    let reduce = |side| ((f64::from(side) * scale) as u32).max(1);
    (reduce(width), reduce(height))
}

/// A board as a picture shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// In reading order, nine a row, up to where the board ends. At least one holds a digit.
    pub cells: Vec<Cell>,
    /// Cleared cells may follow the last one, since this app shows them as it shows empty grid.
    pub is_end_unsure: bool,
    /// The board runs into the top of the picture, so rows may be missing there.
    pub is_cut_above: bool,
    /// The same at the bottom.
    pub is_cut_below: bool,
    /// The rows that were read, all nine columns wide.
    pub area: Area,
}

impl Reading {
    /// The cells as digits, with `0` for a cleared one.
    pub fn digits(&self) -> String {
        let as_char = |cell: &Cell| char::from(b'0' + cell.digit);
        self.cells.iter().map(as_char).collect()
    }

    /// The indices of the cells that the player should check.
    pub fn unsure(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&index| self.cells[index].is_unsure())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// From 1 to 9, or 0 if the cell is cleared.
    pub digit: u8,
    /// How likely that is right, in percent.
    pub confidence: u8,
}

impl Cell {
    const SURE_FROM: u8 = 95;

    pub fn is_unsure(self) -> bool {
        self.confidence < Self::SURE_FROM
    }
}

/// A rectangle, in fractions of the upright picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

/// Why a picture gave no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The file is larger than [`MAX_BYTES`].
    TooManyBytes,
    /// Its header states more than [`MAX_PIXELS`].
    TooManyPixels,
    /// The file is empty, or of no picture format.
    NotAPicture,
    /// The file stops before its picture does.
    CutOff,
    /// The file is damaged, or of a picture format that this browser lacks.
    Undecodable,
    /// The picture is all of one colour.
    Blank,
    /// No digits stand in a grid.
    NoBoard,
    /// Digits stand in a grid of more or fewer than nine columns.
    NotNineColumns,
    /// The grid is a sudoku.
    Sudoku,
    /// There is a grid of digits, but too small, blurred, tilted or bare to read.
    Unclear,
    /// The reader could not be fetched or run, as when its first use is offline.
    ReaderUnavailable,
}
