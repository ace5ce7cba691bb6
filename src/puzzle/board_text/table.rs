//! Fits rows of text into a board of nine columns.

use std::ops::Range;

use super::{
    Fault,
    row::{Cell, Row},
};
use crate::puzzle::{Board, BoardError, COLUMNS};

pub(super) fn board(mut rows: Vec<Row>, empty_line_above: Option<usize>) -> Result<Board, Fault> {
    if is_one_cell_a_line(&rows) {
        if let Some(line) = empty_line_above.filter(|line| line + 1 == rows[0].line) {
            return Err(Fault::EmptyLine { line });
        }
        rows = join_cells(rows)?;
    }
    trim_margins(&mut rows)?;
    check_lengths(&rows)?;
    let cells = rows.iter().flat_map(|row| &row.cells);
    let cells: Vec<_> = cells.map(|cell| cell.digit()).collect();
    // One letter among gaps of another kind is more likely a slip than a gap.
    let gaps = cells.iter().filter(|cell| cell.is_none()).count();
    let letter_gaps: usize = rows.iter().map(|row| row.letter_gaps).sum();
    if let Some(row) = rows.iter().find(|row| row.letter_gaps > 0)
        && letter_gaps == 1
        && gaps > 1
    {
        return Err(Fault::LoneLetter { line: row.line });
    }
    Board::new(cells, COLUMNS).map_err(|error| match error {
        BoardError::TooLong => Fault::TooManyCells,
        _ => Fault::NoDigit,
    })
}

/// One run may have any length. Of several rows, only the last may be short.
fn check_lengths(rows: &[Row]) -> Result<(), Fault> {
    let [full @ .., last] = rows else {
        return Ok(());
    };
    let misfit = |width: usize| {
        let long_last = Some(last).filter(|row| !full.is_empty() && row.cells.len() > width);
        (full.iter().find(|row| row.cells.len() != width)).or(long_last)
    };
    let Some(row) = misfit(COLUMNS) else {
        return Ok(());
    };
    let (line, cells) = (row.line, row.cells.len());
    Err(match misfit(cells) {
        Some(_) => Fault::RowLength { line, cells },
        None => Fault::Width { line, cells },
    })
}

fn is_one_cell_a_line(rows: &[Row]) -> bool {
    let column = rows.first().and_then(Row::written);
    let is_in_column = |row: &Row| row.cells.len() < COLUMNS && row.written() == column;
    rows.len() > 1 && rows.iter().all(is_in_column) && column.is_some_and(|cells| cells.len() == 1)
}

/// Joins the cells of consecutive lines. A line with no cell may part rows of nine; anywhere else it
/// might be a gap.
fn join_cells(cells: Vec<Row>) -> Result<Vec<Row>, Fault> {
    let mut rows: Vec<Row> = Vec::new();
    let mut next_line = 0;
    for mut cell in cells {
        cell.cells.retain(|&cell| cell != Cell::Blank);
        let line = cell.line;
        match rows.last_mut() {
            Some(row) if line <= next_line => {
                row.cells.append(&mut cell.cells);
                row.letter_gaps += cell.letter_gaps;
            }
            Some(row) if row.cells.len() != COLUMNS => {
                return Err(Fault::EmptyLine { line: next_line });
            }
            _ => rows.push(cell),
        }
        next_line = line + 1;
    }
    Ok(rows)
}

/// Drops the blanks that lie beside the board's nine columns: a separator that opens or closes each
/// line, or a spreadsheet's empty columns.
fn trim_margins(rows: &mut [Row]) -> Result<(), Fault> {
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
        return Err(Fault::UnclearBlanks { line });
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
