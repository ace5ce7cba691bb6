//! Joins the rows of two pictures of one long board.

use super::grid::{Cell, CellGrid};
use crate::puzzle::{COLUMNS, MAX_CELLS};

/// Fewer digits could agree by chance.
const MIN_SHARED_DIGITS: usize = 3;

/// `grid` with the rows of `more`, above or below as their shared rows show, and how many rows they
/// share. With none shared, the new rows go where `grid` was cut off. `None` if it would be too long.
pub(super) fn join(grid: &CellGrid, more: &CellGrid) -> Option<(CellGrid, usize)> {
    let (below, above) = (shared_rows(grid, more), shared_rows(more, grid));
    let goes_above = above > below || (above == below && grid.is_cut_above && !grid.is_cut_below);
    let (top, bottom, shared) = if goes_above {
        (more, grid, above)
    } else {
        (grid, more, below)
    };
    let seam = rows(top) - shared;
    let mut cells = top.cells.clone();
    let length = seam * COLUMNS + bottom.cells.len();
    cells.resize(length.max(cells.len()), Cell::default());
    for (index, &cell) in (seam * COLUMNS..).zip(&bottom.cells) {
        if top.cells.get(index).is_none_or(|seen| seen.is_unsure) {
            cells[index] = cell;
        }
    }
    let joined = CellGrid {
        cells,
        is_cut_above: top.is_cut_above,
        picture_row: if goes_above { 0 } else { seam },
        ..bottom.clone()
    };
    (length <= MAX_CELLS).then(|| (joined.ready_to_check(), shared))
}

fn rows(grid: &CellGrid) -> usize {
    grid.cells.len().div_ceil(COLUMNS)
}

/// The most rows that end `top` and begin `bottom`.
fn shared_rows(top: &CellGrid, bottom: &CellGrid) -> usize {
    let are_shared = |&count: &usize| {
        let tail = &top.cells[(rows(top) - count) * COLUMNS..];
        let sure = (tail.iter().zip(&bottom.cells)).filter(|(a, b)| !a.is_unsure && !b.is_unsure);
        let digits = sure.clone().filter(|(cell, _)| cell.digit.is_some());
        digits.count() >= MIN_SHARED_DIGITS && sure.clone().all(|(a, b)| a == b)
    };
    (1..=rows(top).min(rows(bottom)))
        .rfind(are_shared)
        .unwrap_or(0)
}
