//! The editor's cells, and what each key does to them.

use crate::{
    layout::cursor::Direction,
    picture::Reading,
    puzzle::{Board, COLUMNS, Digit, MAX_CELLS},
    saves::DraftGrid,
};

/// An empty grid still shows this many rows.
const MIN_ROWS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    pub digit: Option<Digit>,
    /// It was read from a picture, and the player should check it.
    pub is_unsure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A digit, or `None` for a gap.
    Write(Option<Digit>),
    Erase,
    EndEarlier,
    EndLater,
    RowAbove,
    Point(usize),
    Steer(Direction),
}

/// Why a key did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Full,
    /// The end moves back over gaps only.
    DigitAtEnd,
    Empty,
    NothingToUndo,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellGrid {
    /// Nine a row, up to where the board ends.
    pub cells: Vec<Cell>,
    /// It may lie past the end.
    pub cursor: usize,
    pub is_end_unsure: bool,
    pub is_cut_above: bool,
    pub is_cut_below: bool,
    /// The row at which the last picture's rows begin.
    pub picture_row: usize,
}

impl CellGrid {
    pub(super) fn of_board(board: &Board) -> Self {
        let cell = |&digit| Cell {
            digit,
            is_unsure: false,
        };
        Self {
            cells: board.cells().iter().map(cell).collect(),
            ..Self::default()
        }
        .ready_to_check()
    }

    pub(super) fn of_reading(reading: &Reading) -> Self {
        let cells = reading.cells.iter().take(MAX_CELLS).map(|cell| Cell {
            digit: Digit::new(cell.digit),
            is_unsure: cell.is_unsure(),
        });
        Self {
            cells: cells.collect(),
            is_end_unsure: reading.is_end_unsure,
            is_cut_above: reading.is_cut_above,
            is_cut_below: reading.is_cut_below,
            ..Self::default()
        }
        .ready_to_check()
    }

    /// Whatever is stored gives a grid.
    pub(super) fn of_draft(draft: &DraftGrid) -> Self {
        let board = Board::from_digits(&draft.cells, COLUMNS);
        let mut grid = board.map_or_else(|_| Self::default(), |board| Self::of_board(&board));
        for (index, cell) in grid.cells.iter_mut().enumerate() {
            cell.is_unsure = draft.unsure.contains(&index);
        }
        Self {
            cursor: draft.cursor.min(grid.places() - 1),
            is_end_unsure: draft.is_end_unsure,
            is_cut_above: draft.is_cut_above,
            is_cut_below: draft.is_cut_below,
            ..grid
        }
    }

    /// Puts the cursor on the first unsure cell, or else where typing would go on.
    pub(super) fn ready_to_check(mut self) -> Self {
        let first = self.unsure().next();
        self.cursor = first.unwrap_or(self.cells.len());
        self
    }

    /// `None` while it has no cell.
    pub(super) fn board(&self) -> Option<Board> {
        Board::new(self.cells.iter().map(|cell| cell.digit).collect(), COLUMNS).ok()
    }

    /// One digit a cell, with `0` for a gap.
    pub fn digits(&self) -> String {
        self.board()
            .as_ref()
            .map(Board::to_digits)
            .unwrap_or_default()
    }

    pub fn unsure(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&index| self.cells[index].is_unsure)
    }

    /// How many places are shown: whole rows, with at least one place past the end.
    pub fn places(&self) -> usize {
        let rows = (self.cells.len() / COLUMNS + 1).max(MIN_ROWS);
        (rows * COLUMNS).min(MAX_CELLS)
    }

    pub(super) fn press(&mut self, key: Key) -> Result<(), Obstacle> {
        match key {
            Key::Write(digit) => self.write(digit)?,
            Key::Erase => self.erase()?,
            Key::EndEarlier => match self.cells.last() {
                Some(Cell { digit: None, .. }) => self.end_at(self.cells.len() - 1),
                Some(_) => return Err(Obstacle::DigitAtEnd),
                None => return Err(Obstacle::Empty),
            },
            Key::EndLater if self.cells.len() == MAX_CELLS => return Err(Obstacle::Full),
            Key::EndLater => self.end_at(self.cells.len() + 1),
            Key::RowAbove if self.cells.len() + COLUMNS > MAX_CELLS => return Err(Obstacle::Full),
            Key::RowAbove => {
                self.cells.splice(..0, [Cell::default(); COLUMNS]);
                self.picture_row += 1;
                self.cursor = 0;
            }
            Key::Point(place) => self.point(Some(place)),
            Key::Steer(direction) => self.point(match direction {
                Direction::Up => self.cursor.checked_sub(COLUMNS),
                Direction::Down => Some(self.cursor + COLUMNS),
                Direction::Left => self.cursor.checked_sub(1),
                Direction::Right => Some(self.cursor + 1),
            }),
        }
        Ok(())
    }

    fn point(&mut self, place: Option<usize>) {
        self.cursor = place
            .filter(|&it| it < self.places())
            .unwrap_or(self.cursor);
    }

    /// The cursor moves on: from an unsure cell to the next unsure one, and else by one place.
    fn write(&mut self, digit: Option<Digit>) -> Result<(), Obstacle> {
        let at = self.cursor;
        if at == MAX_CELLS {
            return Err(Obstacle::Full);
        }
        if at >= self.cells.len() {
            self.end_at(at + 1);
        }
        let written = Cell {
            digit,
            is_unsure: false,
        };
        let was_unsure = std::mem::replace(&mut self.cells[at], written).is_unsure;
        let next_unsure = self.unsure().find(|&it| it > at).or(self.unsure().next());
        self.cursor = next_unsure.filter(|_| was_unsure).unwrap_or(at + 1);
        Ok(())
    }

    /// Erases the cursor's digit, or else the cell before it. The last cell goes altogether.
    fn erase(&mut self) -> Result<(), Obstacle> {
        let last = self.cells.len().checked_sub(1).ok_or(Obstacle::Empty)?;
        let is_on_digit = self
            .cells
            .get(self.cursor)
            .is_some_and(|it| it.digit.is_some());
        if !is_on_digit {
            self.cursor = self.cursor.saturating_sub(1);
        }
        if self.cursor >= last {
            self.end_at(last);
        } else {
            self.cells[self.cursor] = Cell::default();
        }
        Ok(())
    }

    /// Whoever moves the end has looked at it.
    fn end_at(&mut self, length: usize) {
        self.cells.resize(length, Cell::default());
        self.cursor = length;
        (self.is_end_unsure, self.is_cut_below) = (false, false);
    }
}
