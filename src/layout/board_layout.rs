//! The size of a board's cells, and whether it turns or scrolls.

use super::{Grid, Orientation, Viewport, grid::MIN_TURNED_CELL, orientation};
use crate::{modes::Mode, puzzle::Board};

/// Beside a turned board, for the label of its reading order.
const GUTTER: u32 = 28;
/// Above and below a turned board together, for the arrows from each line to the next.
const WRAP_MARGINS: u32 = 16;

const LARGEST_CELL: u32 = 76;
/// A board of a few cells may have larger ones.
const LARGEST_CELL_OF_TINY_BOARD: u32 = 112;
const LARGEST_SCROLLING_CELL: u32 = 52;
/// A board scrolls sooner than have smaller cells.
const SMALLEST_CELL: u32 = 27;
const MOST_STARTING_ROWS: u32 = 10;
/// Where rows go, the cells are sized once, for this many rows.
const ANCHORED_ROWS: u32 = 8;

/// How the board lies in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    pub grid: Grid,
    pub cells: usize,
    pub cell_px: u32,
    /// The board has outgrown its room.
    pub scrolls: bool,
    /// It hangs from the top of its room, and is not centred there.
    pub is_anchored: bool,
    /// Whether the turning setting makes a difference to this board on this screen.
    pub can_turn: bool,
}

impl BoardLayout {
    /// The layout that a mode gives its board. `turning` is the player's setting.
    pub fn for_mode(mode: &Mode, board: &Board, viewport: Viewport, turning: bool) -> Self {
        if mode.offers.turning {
            Self::fit(board, viewport, turning)
        } else if mode.rules.rows_go {
            Self::anchored(board, viewport)
        } else {
            Self::facing(Orientation::Upright, board, viewport)
        }
    }

    /// Turns the board if `turning` allows it, and its cells gain enough by it.
    pub fn fit(board: &Board, viewport: Viewport, turning: bool) -> Self {
        let way = orientation(board.rows(), board.columns(), viewport, true);
        let upright = Self::facing(Orientation::Upright, board, viewport);
        let turned = Self::facing(way, board, viewport);
        let can_turn = match way {
            Orientation::Upright => false,
            Orientation::Clockwise => !turned.scrolls && turned.cell_px * 5 >= upright.cell_px * 6,
            Orientation::Anticlockwise => !turned.scrolls && turned.cell_px >= MIN_TURNED_CELL,
        };
        let chosen = if can_turn && turning { turned } else { upright };
        Self { can_turn, ..chosen }
    }

    /// The board shown this way up. More rows never make its cells larger.
    pub fn facing(orientation: Orientation, board: &Board, viewport: Viewport) -> Self {
        let grid = Grid {
            rows: board.rows(),
            columns: board.columns(),
            orientation,
        };
        let (mut width, mut height) = (viewport.room_width, viewport.room_height);
        if orientation != Orientation::Upright {
            width = width.saturating_sub(GUTTER);
            height = height.saturating_sub(WRAP_MARGINS);
        }
        let [across, down] = [grid.screen_columns(), grid.screen_rows()].map(|it| it.max(1) as u32);
        let largest = if across.max(down) <= 5 {
            LARGEST_CELL_OF_TINY_BOARD
        } else {
            LARGEST_CELL
        };
        // In landscape, a board may come to scroll straight from being turned.
        let largest_scrolling = if viewport.width > viewport.height {
            MIN_TURNED_CELL
        } else {
            LARGEST_SCROLLING_CELL
        };
        let scrolling = (height / MOST_STARTING_ROWS).clamp(SMALLEST_CELL, largest_scrolling);
        let cell_px = (height / down)
            .clamp(scrolling, largest)
            .min(width / across);
        Self {
            grid,
            cells: board.cells().len(),
            cell_px,
            scrolls: cell_px * down > height,
            is_anchored: false,
            can_turn: false,
        }
    }

    /// Cells keep their size and place as rows come and go.
    fn anchored(board: &Board, viewport: Viewport) -> Self {
        let cell_px = (viewport.room_height / ANCHORED_ROWS)
            .clamp(SMALLEST_CELL, LARGEST_SCROLLING_CELL)
            .min(viewport.room_width / board.columns() as u32);
        Self {
            cell_px,
            scrolls: cell_px * board.rows() as u32 > viewport.room_height,
            is_anchored: true,
            ..Self::facing(Orientation::Upright, board, viewport)
        }
    }
}
