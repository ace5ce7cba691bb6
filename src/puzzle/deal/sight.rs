//! Which cells of a starting board see each other, kept up to date as cells are cleared.

use crate::puzzle::{COLUMNS, Line};

/// Stands for "no cell": one past the last cell of the largest starting board.
pub const EDGE: usize = 90;

/// The length of a table that has an entry for every cell and one for [`EDGE`].
pub const SLOTS: usize = EDGE + 1;

pub const MAX_PAIRS: usize = EDGE / 2;

pub const LINES: usize = Line::ALL.len();
pub const READING: usize = 0;

/// The live cells as one doubly linked list a line. Lines are indices into [`Line::ALL`].
#[derive(Clone)]
pub struct Sight {
    before: [[u8; LINES]; SLOTS],
    after: [[u8; LINES]; SLOTS],
}

impl Sight {
    pub fn full(cells: usize) -> Self {
        let unlinked = [[EDGE as u8; LINES]; SLOTS];
        let mut sight = Self {
            before: unlinked,
            after: unlinked,
        };
        for cell in 0..cells {
            for line in 0..LINES {
                if let Some(next) = Line::ALL[line].next(cell, COLUMNS)
                    && next < cells
                {
                    sight.after[cell][line] = next as u8;
                    sight.before[next][line] = cell as u8;
                }
            }
        }
        sight
    }

    #[inline(always)]
    pub fn before(&self, cell: usize, line: usize) -> usize {
        self.before[cell][line] as usize
    }

    #[inline(always)]
    pub fn after(&self, cell: usize, line: usize) -> usize {
        self.after[cell][line] as usize
    }

    /// Takes a cell out of one line, and returns the two that now see each other across it.
    #[inline(always)]
    pub fn unlink(&mut self, cell: usize, line: usize) -> (usize, usize) {
        let (before, after) = (self.before(cell, line), self.after(cell, line));
        self.after[before][line] = after as u8;
        self.before[after][line] = before as u8;
        (before, after)
    }

    /// Whether this is a view in reading order of two cells that also share a column or diagonal.
    /// The rules count such a pair once, on the straight line.
    #[inline(always)]
    pub fn is_second_view(&self, first: usize, second: usize, line: usize) -> bool {
        line == READING
            && (self.after(first, 1) == second
                || self.after(first, 2) == second
                || self.after(first, 3) == second)
    }
}
