//! The part of a picture that is shown beside its cells.

use std::ops::Range;

use super::{Editor, Picture};
use crate::puzzle::COLUMNS;

/// With more, a phone would show the digits too small to compare.
const MAX_ROWS: usize = 8;

/// Lengths are in cells, and cells count from the first one that was read.
#[derive(Debug, PartialEq)]
pub(crate) struct Crop {
    /// The whole picture's left, top, width and height.
    pub picture: [f32; 4],
    /// The rows to show, round the cursor's.
    pub rows: Range<usize>,
    pub unsure: Vec<usize>,
    pub cursor: Option<usize>,
}

impl Editor {
    pub fn crop(&self) -> Option<Crop> {
        let Picture::Read { area, rows } = self.picture()? else {
            return None;
        };
        let grid = self.grid();
        let first = grid.picture_row * COLUMNS;
        let in_picture = |index: usize| index.checked_sub(first).filter(|&it| it < rows * COLUMNS);
        let (width, height) = (COLUMNS as f32 / area.width, rows as f32 / area.height);
        let shown = rows.min(MAX_ROWS);
        let cursor_row = grid.cursor.saturating_sub(first) / COLUMNS;
        let top = cursor_row.saturating_sub(shown / 2).min(rows - shown);
        Some(Crop {
            picture: [-area.left * width, -area.top * height, width, height],
            rows: top..top + shown,
            unsure: grid.unsure().filter_map(in_picture).collect(),
            cursor: in_picture(grid.cursor),
        })
    }
}
