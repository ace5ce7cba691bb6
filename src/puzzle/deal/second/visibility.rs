//! How easily the casual player sees a pair.

use crate::puzzle::{
    COLUMNS,
    deal::sight::{EDGE, LINES, READING, SLOTS, Sight},
};

const IN_ROW: u8 = 4;
/// For each line. That of reading order holds round a row's end.
const ON_LINE: [u8; LINES] = [1, 3, 1, 1];

/// The lines of a starting board, and a weight for any two cells on one of them.
pub struct Visibility {
    pub full: Sight,
    /// Not a `Vec`, whose indexing is a call in a size-optimised build.
    weights: Box<[[[u8; LINES]; SLOTS]]>,
}

impl Visibility {
    pub fn new(cells: usize) -> Self {
        let full = Sight::full(cells);
        let mut weights = vec![[[0; LINES]; SLOTS]; SLOTS].into_boxed_slice();
        for (first, from_first) in weights.iter_mut().enumerate() {
            for line in 0..LINES {
                let touching = full.after(first, line);
                let mut second = touching;
                while second != EDGE {
                    let in_row = first / COLUMNS == second / COLUMNS;
                    let weight = if in_row { IN_ROW } else { ON_LINE[line] };
                    // Reading order came first, and yields to a column or a diagonal.
                    from_first[second][READING] = 0;
                    from_first[second][line] = weight << u8::from(second == touching);
                    second = full.after(second, line);
                }
            }
        }
        Self { full, weights }
    }

    /// Zero unless this is the one line that the rules name for the two cells.
    #[inline(always)]
    pub fn weight(&self, first: usize, second: usize, line: usize) -> u8 {
        self.weights[first][second][line]
    }

    /// The line that the rules name for two cells of the board.
    pub fn line(&self, first: usize, second: usize) -> usize {
        (0..LINES)
            .find(|&line| self.weight(first, second, line) > 0)
            .unwrap_or(READING)
    }
}
