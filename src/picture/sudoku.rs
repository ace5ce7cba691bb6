//! A sudoku has nine columns of digits too, but repeats none in a row, a column or a box.

use super::{COLUMNS, glyph::Glyph};

/// No sudoku has fewer clues.
const FEWEST_CLUES: usize = 17;

pub(super) fn is_sudoku(glyphs: &[Glyph]) -> bool {
    let clues: Vec<(usize, usize, usize)> = (glyphs.iter().enumerate())
        .filter(|(_, glyph)| glyph.is_digit())
        .map(|(index, glyph)| (index / COLUMNS, index % COLUMNS, glyph.digit()))
        .collect();
    if clues.len() < FEWEST_CLUES || !(8..=9).contains(&(glyphs.len() / COLUMNS)) {
        return false;
    }
    let has_all_rows = glyphs.len() == COLUMNS * COLUMNS;
    let (mut pairs, mut repeats) = (0, 0);
    for (index, a) in clues.iter().enumerate() {
        for b in &clues[..index] {
            let shares_box = has_all_rows && (a.0 / 3, a.1 / 3) == (b.0 / 3, b.1 / 3);
            if a.0 == b.0 || a.1 == b.1 || shares_box {
                pairs += 1;
                repeats += usize::from(a.2 == b.2);
            }
        }
    }
    // On a board of this game one pair in nine repeats. A sudoku may have a player's slip or two.
    pairs >= 40 && repeats <= pairs / 70
}
