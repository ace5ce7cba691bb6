//! Reads a nine-column board from a picture of any app; see `docs/own-board.md`.
//!
//! It imports nothing from the rest of the crate, so that `tools/pictures` can compile it alone.

pub(crate) mod blobs;
pub(crate) mod cleared;
mod columns;
mod ending;
mod file;
mod frames;
pub(crate) mod glyph;
pub(crate) mod lattice;
pub(crate) mod network;
pub(crate) mod patch;
pub(crate) mod pixels;
mod reading;
mod rows;
mod search;
mod strip;
mod sudoku;
mod survey;

pub use file::check_file;
pub use reading::{Area, Cell, MAX_BYTES, MAX_PIXELS, Reading, Refusal, reading_size};

use self::{columns::Columns, glyph::Glyph, pixels::Pixels, rows::Rows, survey::Survey};

pub(crate) const COLUMNS: usize = 9;
/// As many as a board of the game can hold.
pub(crate) const MAX_ROWS: usize = 120;
/// The most confidence of a cell whose place on the board is in doubt.
const DOUBTFUL: u8 = 50;

/// Reads the board in a picture, given as rows of red, green, blue and alpha bytes.
pub fn read(rgba: &[u8], width: u32, height: u32) -> Result<Reading, Refusal> {
    let pixels = Pixels::new(rgba, width, height).ok_or(Refusal::Undecodable)?;
    if pixels.is_blank() {
        return Err(Refusal::Blank);
    }
    let mut survey = find_lattice(pixels).ok_or(Refusal::NoBoard)?;
    let columns = Columns::find(&mut survey)?;
    let rows = Rows::find(&mut survey, &columns)?;

    let mut glyphs: Vec<Glyph> = (rows.range.clone())
        .flat_map(|row| survey.row(&columns, row))
        .collect();
    check_board(&glyphs, &columns)?;
    let end = ending::find(&mut survey, &columns, &rows, &mut glyphs);

    let mut cells = cleared::judge(&glyphs);
    for (index, cell) in cells.iter_mut().enumerate() {
        let row = rows.range.start() + (index / COLUMNS) as i32;
        if survey.has_rival || columns.are_unsure || rows.unsure.contains(&row) {
            cell.confidence = cell.confidence.min(DOUBTFUL);
        }
    }
    if cells.iter().all(|cell| cell.digit == 0) {
        return Err(Refusal::Unclear);
    }
    let first_row = *rows.range.start();
    Ok(Reading {
        is_end_unsure: end.is_unsure,
        is_cut_above: rows.is_cut_above,
        is_cut_below: rows.is_cut_below,
        area: survey.area(&columns, first_row, cells.len().div_ceil(COLUMNS)),
        cells,
    })
}

/// A strip of the digits draws a lattice towards itself, so the search is repeated without it.
fn find_lattice(pixels: Pixels) -> Option<Survey> {
    let blobs = blobs::find(pixels);
    let mut survey = Survey::of_best(pixels, search::candidates(&blobs))?;
    let Some(row) = strip::find(&mut survey) else {
        return Some(survey);
    };
    let (strip, rest): (Vec<_>, Vec<_>) = blobs.into_iter().partition(|blob| {
        let (site, offset) = survey.candidate.lattice.nearest(blob.centre);
        site.row == row && offset.y.abs() < 0.3
    });
    let mut survey = Survey::of_best(pixels, search::candidates(&rest)).unwrap_or(survey);
    // It may yet prove to be a row of the board.
    survey.candidate.adopt(&strip);
    Some(survey)
}

/// Refuses a grid that is no board of this game, or of which too much would be a guess.
fn check_board(glyphs: &[Glyph], columns: &Columns) -> Result<(), Refusal> {
    let count = |test: fn(&Glyph) -> bool| glyphs.iter().filter(|glyph| test(glyph)).count();
    let digits = count(Glyph::is_digit);
    // A few digits of a menu or a text line up by chance, but not within a drawn grid.
    let is_grid = if columns.are_framed {
        digits >= 3
    } else {
        digits >= 6 && glyphs.len() > COLUMNS
    };
    if !is_grid {
        Err(Refusal::NoBoard)
    } else if sudoku::is_sudoku(glyphs) {
        Err(Refusal::Sudoku)
    } else if count(Glyph::is_illegible) * 3 > digits {
        Err(Refusal::Unclear)
    } else {
        Ok(())
    }
}

/// The value that `share` of the values lie below, or 0 if there are none.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let index = (last as f32 * share).round() as usize;
    *values.select_nth_unstable_by(index, f32::total_cmp).1
}

pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}
