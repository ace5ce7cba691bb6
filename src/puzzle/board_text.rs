//! A board as text that people type, or paste from a spreadsheet, a program or the game.
//!
//! The text is one run of cells, one cell a line, or one row of nine a line with the last row as short
//! as it likes. Titles above the rows are skipped, and named. What could mean two boards is refused.

mod code;
mod fault;
mod lines;
mod link;
mod row;
mod symbols;
mod table;
mod title;

pub(crate) use self::fault::Fault;
use self::{lines::Lines, symbols::LongDash};
use super::{Board, Digit};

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
    /// Blanks that may or may not be gaps, or a line of 1 to 9 that may or may not be a row.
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

/// A board, and what else its text held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub board: Board,
    /// The titles, comments and ruled lines, counted from 1.
    pub skipped_lines: Vec<usize>,
    /// The query of a link in the text, without its `?`.
    pub link: Option<String>,
}

/// Reads a board of nine columns with at least one digit.
pub fn read(text: &str) -> Result<Board, TextError> {
    read_pasted(text).map(|pasted| pasted.board)
}

/// Reads as [`read`] does, and tells what else was there. Where the text has no row, a link's
/// `board=` gives the board.
pub fn read_pasted(text: &str) -> Result<Pasted, TextError> {
    examine(text).map_err(|fault| fault.kind())
}

/// Reads as [`read_pasted`] does, and tells more of what is wrong.
pub(crate) fn examine(text: &str) -> Result<Pasted, Fault> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooMuchText);
    }
    match read_with(text, LongDash::TwoGaps) {
        // Rows that come to nine only with one gap for each dash were written that way.
        Err(fault) if matches!(fault.kind(), TextError::LongRow { .. }) && text.contains('—') => {
            read_with(text, LongDash::OneGap).or(Err(fault))
        }
        outcome => outcome,
    }
}

/// The query of the first link in the text. A link to a dealt puzzle has one, but holds no board.
pub fn link_query(text: &str) -> Option<&str> {
    symbols::numbered_lines(text).find_map(|(_, line)| link::query_of(link::address_in(line)?))
}

fn read_with(text: &str, long_dash: LongDash) -> Result<Pasted, Fault> {
    let lines = Lines::read(text, long_dash)?;
    let board = match (&lines.link, lines.title_as_row) {
        (Some(link), _) if lines.rows.is_empty() => link.board()?,
        // With no row under it, what looked like a title was meant as the board.
        (_, Some(fault)) if lines.rows.is_empty() => return Err(fault),
        _ => table::board(lines.rows, lines.empty_line_above)?,
    };
    if board.is_cleared() {
        return Err(Fault::NoDigit);
    }
    Ok(Pasted {
        board,
        skipped_lines: lines.skipped,
        link: lines.link.map(|link| link.query.to_owned()),
    })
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
