//! Where cells and lines lie, in CSS pixels from the board's top left corner.

use super::{BoardLayout, Creases, Grid, trace};
use crate::puzzle::{Line, Pair};

/// The height of a folded row.
pub const CREASE_PX: i32 = 6;

/// `(x, y)`.
pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub grid: Grid,
    pub cell_px: i32,
    /// Only an upright board has any.
    pub creases: Creases,
}

impl Geometry {
    pub fn new(layout: BoardLayout, creases: Creases) -> Self {
        Self {
            grid: layout.grid,
            cell_px: layout.cell_px as i32,
            creases,
        }
    }

    /// How far down a row on screen starts.
    pub fn row_top(&self, row: usize) -> i32 {
        let folded = self.creases.count_above(row) as i32;
        (row as i32 - folded) * self.cell_px + folded * CREASE_PX
    }

    pub fn cell(&self, index: usize) -> Rect {
        self.span([index, index])
    }

    /// The smallest box that holds both cells.
    pub fn span(&self, cells: [usize; 2]) -> Rect {
        let [a, b] = cells.map(|index| self.grid.place(index));
        Rect {
            left: a.1.min(b.1) as i32 * self.cell_px,
            top: self.row_top(a.0.min(b.0)),
            right: (a.1.max(b.1) + 1) as i32 * self.cell_px,
            bottom: self.row_top(a.0.max(b.0) + 1),
        }
    }

    /// From a cell to the end of its row of the board.
    pub fn rest_of_row(&self, index: usize) -> Rect {
        let columns = self.grid.columns;
        self.span([index, index - index % columns + columns - 1])
    }

    /// The strokes of the line between two centres, each as the points that it passes.
    /// A diagonal bends at each crease.
    pub fn strokes(&self, pair: Pair, line: Line) -> Vec<Vec<Point>> {
        let stroke = |[from, to]: [Point; 2]| {
            let (across, down) = (to.0 - from.0, to.1 - from.1);
            if across == 0 || down == 0 {
                return vec![self.point(from), self.point(to)];
            }
            (0..=down.abs())
                .map(|step| {
                    (
                        from.0 + step * across.signum(),
                        from.1 + step * down.signum(),
                    )
                })
                .map(|point| self.point(point))
                .collect()
        };
        trace(pair, line, self.grid)
            .into_iter()
            .map(stroke)
            .collect()
    }

    /// The scroll position nearest to `scroll_top` that shows both cells, and a row beyond them if
    /// it can. Of two that are too far apart, it shows `main` and all it can of the way to `other`.
    pub fn scroll_to_show(&self, [main, other]: [usize; 2], scroll_top: i32, room: i32) -> i32 {
        let (cell, both) = (self.cell(main), self.span([main, other]));
        let (Rect { top, bottom, .. }, wanted) = if both.height() <= room {
            (both, scroll_top)
        } else {
            (cell, self.cell(other).top)
        };
        let margin = ((room - (bottom - top)) / 2).min(self.cell_px);
        wanted.max(bottom + margin - room).min(top - margin).max(0)
    }

    /// From half cells, as [`trace`] gives them.
    fn point(&self, (x, y): Point) -> Point {
        let [above, below] = [y / 2, (y + 1) / 2].map(|row| self.row_top(row as usize));
        (x * self.cell_px / 2, (above + below) / 2)
    }
}
