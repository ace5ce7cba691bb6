//! Which way up the board is shown. Turning maps coordinates and changes no state.

use crate::puzzle::{COLUMNS, Line, Pair};

/// A portrait screen narrower than this turns a wide board.
const PHONE_WIDTH: u32 = 600;

/// A landscape screen turns a tall board only while its cells stay this large.
pub(super) const MIN_TURNED_CELL: u32 = 40;

/// In CSS pixels. The room is the area that the board may fill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    pub room_width: u32,
    pub room_height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Upright,
    /// Cell 0 is at the top right, and reading order runs down.
    Clockwise,
    /// Cell 0 is at the bottom left, and reading order runs up.
    Anticlockwise,
}

/// The way that a board of this shape would turn. `turning` is the player's setting.
pub fn orientation(rows: usize, columns: usize, viewport: Viewport, turning: bool) -> Orientation {
    let portrait = viewport.height >= viewport.width;
    let holds = |length: u32, cells: usize| (length / MIN_TURNED_CELL) as usize >= cells;
    let fits_turned = holds(viewport.room_width, rows) && holds(viewport.room_height, columns);
    if !turning || columns != COLUMNS {
        Orientation::Upright
    } else if portrait && viewport.width < PHONE_WIDTH && rows < columns {
        Orientation::Clockwise
    } else if !portrait && rows > columns && fits_turned {
        Orientation::Anticlockwise
    } else {
        Orientation::Upright
    }
}

/// A board's own rows and columns, and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub orientation: Orientation,
}

impl Grid {
    /// A cell's row and column on screen, from 0. A cell below the last row, as one that an Undo
    /// has just taken away, is placed in that row.
    pub fn place(self, index: usize) -> (usize, usize) {
        let (x, y) = self.turn(self.centre(index));
        (y as usize / 2, x as usize / 2)
    }

    pub fn screen_rows(self) -> usize {
        match self.orientation {
            Orientation::Upright => self.rows,
            _ => self.columns,
        }
    }

    pub fn screen_columns(self) -> usize {
        match self.orientation {
            Orientation::Upright => self.columns,
            _ => self.rows,
        }
    }

    /// In half cells, on the upright board.
    fn centre(self, index: usize) -> (i32, i32) {
        let row = (index / self.columns).min(self.rows.saturating_sub(1));
        (2 * (index % self.columns) as i32 + 1, 2 * row as i32 + 1)
    }

    /// Carries a point in half cells from the upright board to the screen.
    fn turn(self, (x, y): (i32, i32)) -> (i32, i32) {
        match self.orientation {
            Orientation::Upright => (x, y),
            Orientation::Clockwise => (2 * self.rows as i32 - y, x),
            Orientation::Anticlockwise => (y, 2 * self.columns as i32 - x),
        }
    }
}

/// The segments of the line that a match travels, from its first cell to its second.
///
/// Points are `(x, y)` on screen in half cells, so a cell's centre is `(2 × column + 1, 2 × row + 1)`.
/// Round a row's end the line leaves by one edge, crosses each row between, and enters by the other.
pub fn trace(pair: Pair, line: Line, grid: Grid) -> Vec<[(i32, i32); 2]> {
    let [mut from, to] = pair.cells().map(|index| grid.centre(index));
    let far_edge = 2 * grid.columns as i32;
    let mut segments = Vec::new();
    while line == Line::Reading && from.1 < to.1 {
        segments.push([grid.turn(from), grid.turn((far_edge, from.1))]);
        from = (0, from.1 + 2);
    }
    segments.push([grid.turn(from), grid.turn(to)]);
    segments
}
