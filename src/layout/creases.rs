//! The empty rows that a long board draws thin.

use crate::puzzle::Board;

/// The rows that are folded. A row that empties waits for the next Add, so a tap shifts nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Creases {
    /// From the top.
    rows: Vec<usize>,
    /// The length of the board that they were found on.
    cells: usize,
}

/// A diagonal that passes through creases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossing {
    /// Each cell at which it comes out of a crease.
    pub exits: Vec<usize>,
    /// The first digit on it, or else its last cell.
    pub end: usize,
}

impl Creases {
    /// Folds every empty row.
    pub fn of(board: &Board) -> Self {
        Self {
            rows: board.empty_rows().collect(),
            cells: board.cells().len(),
        }
    }

    /// The creases once the board has changed. A row opens when a digit returns to it.
    pub fn follow(&self, board: &Board) -> Self {
        let mut creases = Self::of(board);
        if creases.cells <= self.cells {
            creases.rows.retain(|&row| self.contains(row));
        }
        creases
    }

    pub fn contains(&self, row: usize) -> bool {
        self.rows.binary_search(&row).is_ok()
    }

    pub fn count_above(&self, row: usize) -> usize {
        self.rows.partition_point(|&crease| crease < row)
    }

    /// The diagonals from a cell that come out beyond a crease.
    pub fn crossings(&self, board: &Board, from: usize) -> Vec<Crossing> {
        let ways = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
        ways.map(|way| self.crossing(board, from, way))
            .filter(|crossing| !crossing.exits.is_empty())
            .collect()
    }

    fn crossing(&self, board: &Board, from: usize, (down, right): (isize, isize)) -> Crossing {
        let columns = board.columns();
        let next = |index: usize| {
            let row = (index / columns).checked_add_signed(down)?;
            let column = (index % columns).checked_add_signed(right)?;
            Some(row * columns + column).filter(|&it| column < columns && it < board.cells().len())
        };
        let (mut exits, mut end) = (Vec::new(), from);
        while let Some(index) = next(end) {
            if self.contains(end / columns) && !self.contains(index / columns) {
                exits.push(index);
            }
            end = index;
            if board.digit(index).is_some() {
                break;
            }
        }
        Crossing { exits, end }
    }
}
