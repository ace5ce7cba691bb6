use super::{Grid, Orientation, Viewport, orientation};
use crate::puzzle::Board;

/// Beside a turned board, for the arrow that shows reading order.
const GUTTER: u32 = 24;
const LARGEST_CELL: u32 = 76;
/// A board of a few cells may have larger ones.
const LARGEST_CELL_OF_TINY_BOARD: u32 = 112;
const SCROLLING_CELL: u32 = 52;
/// Cells shrink this far before the board scrolls: further for one of a starting size.
const SMALLEST_CELL: u32 = 36;
const SMALLEST_STARTING_CELL: u32 = 27;
const MOST_STARTING_ROWS: u32 = 10;

/// How the board lies in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    pub grid: Grid,
    pub cells: usize,
    pub cell_px: u32,
    /// The board has outgrown its room.
    pub scrolls: bool,
    /// The empty rows at the top of a board that scrolls.
    pub thin_rows: usize,
    /// Whether the turning setting makes a difference to this board on this screen.
    pub can_turn: bool,
}

impl BoardLayout {
    /// `turning` says whether the mode and the setting both allow a turn.
    pub fn fit(board: &Board, viewport: Viewport, turning: bool) -> Self {
        let (rows, columns) = (board.rows(), board.columns());
        let grid = Grid {
            rows,
            columns,
            orientation: orientation(rows, columns, viewport, turning),
        };
        let is_upright = grid.orientation == Orientation::Upright;
        let [across, down] = [grid.screen_columns(), grid.screen_rows()].map(|it| it.max(1) as u32);

        let width = viewport
            .room_width
            .saturating_sub(if is_upright { 0 } else { GUTTER });
        let (by_width, by_height) = (width / across, viewport.room_height / down);
        let smallest = if down <= MOST_STARTING_ROWS {
            SMALLEST_STARTING_CELL
        } else {
            SMALLEST_CELL
        };
        let largest = if across.max(down) <= 5 {
            LARGEST_CELL_OF_TINY_BOARD
        } else {
            LARGEST_CELL
        };
        let has_outgrown = by_height < smallest.min(by_width);
        let limit = if has_outgrown {
            SCROLLING_CELL
        } else {
            by_height.min(largest)
        };
        let first_live_row = board.live().next().map_or(rows, |index| index / columns);
        Self {
            grid,
            cells: board.cells().len(),
            cell_px: by_width.min(limit),
            scrolls: has_outgrown && is_upright,
            thin_rows: if has_outgrown && is_upright {
                first_live_row
            } else {
                0
            },
            can_turn: orientation(rows, columns, viewport, true) != Orientation::Upright,
        }
    }
}
