//! A board as text that people type, paste from a spreadsheet or copy from the game.
//!
//! The text is one run of cells, or one row of nine a line with the last row as short as it likes.
//! Titles above the rows and blank lines are passed over. What could mean two boards is refused.

mod line;

use std::ops::Range;

use super::{Board, BoardError, COLUMNS, Digit};
use line::{Cell, Row};

/// Longer text is refused unread. The largest board needs a quarter of this at the most.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;

/// Why text is not a board. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    /// No digit from 1 to 9.
    Empty,
    /// More than [`MAX_CELLS`](super::MAX_CELLS) cells, or more than [`MAX_TEXT_BYTES`] of text.
    TooLong,
    /// A letter or other mark within a row.
    NotADigit { line: usize },
    /// A number such as `10` or `1.5` where one cell belongs.
    NotOneDigit { line: usize },
    /// Fewer than nine cells, in any row but the last.
    ShortRow { line: usize },
    /// More than nine cells, in one of several rows.
    LongRow { line: usize },
    /// Blanks that may or may not be gaps: `0` or `.` would settle it.
    UnclearGaps { line: usize },
}

impl TextError {
    pub fn line(self) -> Option<usize> {
        match self {
            Self::Empty | Self::TooLong => None,
            Self::NotADigit { line }
            | Self::NotOneDigit { line }
            | Self::ShortRow { line }
            | Self::LongRow { line }
            | Self::UnclearGaps { line } => Some(line),
        }
    }
}

/// Reads a board of nine columns with at least one digit.
pub fn read(text: &str) -> Result<Board, TextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TextError::TooLong);
    }
    let mut rows = rows(text)?;
    trim_margins(&mut rows)?;
    let mut cells = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let (line, is_last) = (row.line, index + 1 == rows.len());
        if row.cells.len() > COLUMNS && rows.len() > 1 {
            return Err(TextError::LongRow { line });
        } else if row.cells.len() < COLUMNS && !is_last {
            return Err(TextError::ShortRow { line });
        }
        cells.extend(row.cells.iter().map(|cell| cell.digit()));
    }
    match Board::new(cells, COLUMNS) {
        Ok(board) if !board.is_cleared() => Ok(board),
        Err(BoardError::TooLong) => Err(TextError::TooLong),
        _ => Err(TextError::Empty),
    }
}

/// One row a line, with `.` for a gap.
pub fn write(board: &Board) -> String {
    let mut text = String::new();
    for (index, cell) in board.cells().iter().enumerate() {
        if index > 0 && index % board.columns() == 0 {
            text.push('\n');
        }
        text.push(cell.map_or('.', Digit::as_char));
    }
    text
}

/// The lines that are rows. A spreadsheet's empty row is nine gaps, unless it only pads the table:
/// below the last row, or round a title.
fn rows(text: &str) -> Result<Vec<Row>, TextError> {
    let mut rows: Vec<Row> = Vec::new();
    let (mut titled, mut begun) = (false, false);
    for (number, text) in (1..).zip(line::plain(text).split('\n')) {
        if line::is_border(text) {
            rows.retain(|_| begun);
        } else if !begun && line::is_title(text) {
            rows.clear();
            titled = true;
        } else {
            let row = Row::read(text, number, rows.last())?;
            begun |= row.written().is_some();
            // A stray tab or comma is a blank line, not a row.
            if row.written().is_some() || (row.cells.len() >= COLUMNS && (begun || !titled)) {
                rows.push(row);
            }
        }
    }
    while rows.last().is_some_and(|row| row.written().is_none()) {
        rows.pop();
    }
    Ok(rows)
}

/// Drops the blanks that lie beside the board's nine columns: a separator that opens or closes each
/// line, or a spreadsheet's empty columns.
fn trim_margins(rows: &mut [Row]) -> Result<(), TextError> {
    let Some(widest) = rows.iter().rev().max_by_key(|row| row.cells.len()) else {
        return Ok(());
    };
    let (width, line) = (widest.cells.len(), widest.line);
    let span = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    let written = rows.iter().filter_map(Row::written).reduce(span);
    let Some(written) = written.filter(|_| width > COLUMNS) else {
        return Ok(());
    };
    if let [run] = rows
        && width > COLUMNS + 1
    {
        // One long run has no margins, only perhaps a separator after its last full row.
        if width % COLUMNS == 1 && written.end < width {
            run.cells.pop();
        }
        return Ok(());
    }
    let left = if written.len() >= COLUMNS {
        written.start
    } else if written.start == 0 || written.end == width {
        written.end.saturating_sub(COLUMNS)
    } else {
        return Err(TextError::UnclearGaps { line });
    };
    // A separator that closes every line is no gap in a short row either.
    let all_closed = rows
        .iter()
        .all(|row| row.cells.last() == Some(&Cell::Blank));
    for row in rows {
        if all_closed && width > left + COLUMNS && row.cells.len() < width {
            row.cells.pop();
        }
        row.cells.drain(..left.min(row.cells.len()));
        while row.cells.len() > COLUMNS && row.cells.last() == Some(&Cell::Blank) {
            row.cells.pop();
        }
    }
    Ok(())
}
