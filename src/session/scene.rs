//! What the screen shows of a table, as plain values that are cheap to compare.

use super::{
    Feedback, Hint, State, Table,
    view::{Layout, Orientation, Viewport, orientation},
};
use crate::puzzle::{Digit, Refusal};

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
pub struct Sheet {
    pub layout: Layout,
    pub cells: usize,
    pub cell_px: u32,
    /// The empty rows at the top of a board that has outgrown its room.
    pub thin_rows: usize,
    /// Whether the turning setting makes a difference to this board on this screen.
    pub can_turn: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub digit: Option<Digit>,
    /// Row and column on screen, from 0.
    pub place: (usize, usize),
    pub is_selected: bool,
    pub is_cursor: bool,
    pub is_hinted: bool,
    /// Its digit is in the way of the pair just tried.
    pub is_blocking: bool,
    /// It is left over in a deadlock.
    pub is_stranded: bool,
}

impl Sheet {
    pub fn of(table: &Table, viewport: Viewport, turning: bool) -> Self {
        let board = table.game().board();
        let (rows, columns) = (board.rows(), board.columns());
        let layout = Layout {
            rows,
            columns,
            orientation: orientation(rows, columns, viewport, turning),
        };
        let is_upright = layout.orientation == Orientation::Upright;
        let (across, down) = (layout.screen_columns() as u32, layout.screen_rows() as u32);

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
            layout,
            cells: board.cells().len(),
            cell_px: by_width.min(limit),
            thin_rows: if has_outgrown && is_upright {
                first_live_row
            } else {
                0
            },
            can_turn: orientation(rows, columns, viewport, true) != Orientation::Upright,
        }
    }
}

/// One view for each cell of the board, in reading order.
pub fn cell_views(table: &Table, layout: Layout) -> impl Iterator<Item = CellView> {
    let game = table.game();
    let hinted = match table.hint() {
        Some(Hint::Pair { pairing, .. }) => Some(pairing.pair.cells()),
        _ => None,
    };
    let blocker = match table.feedback() {
        Feedback::Refused {
            refusal: Refusal::Blocked(index),
            ..
        } => Some(index),
        _ => None,
    };
    let is_deadlock = !game.history().rules().adds && game.state() == State::Stuck;
    game.board()
        .cells()
        .iter()
        .enumerate()
        .map(move |(index, &digit)| CellView {
            digit,
            place: layout.place(index),
            is_selected: table.selected() == Some(index),
            is_cursor: table.cursor() == index,
            is_hinted: hinted.is_some_and(|cells| cells.contains(&index)),
            is_blocking: blocker == Some(index),
            is_stranded: is_deadlock && digit.is_some(),
        })
}
