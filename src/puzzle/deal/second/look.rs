//! How far a board is from looking like random digits, kept up to date as families change.

use crate::puzzle::{COLUMNS, Digit, Pair, deal::sight::EDGE};

/// Of the cells of two neighbouring rows, the most that one family may have.
const MOST_OF_A_FAMILY: u8 = 8;

pub struct Look<'a> {
    families: &'a mut [u8],
    /// For each row, the cells of each family in it and in the row above.
    counts: [[u8; Digit::FAMILIES]; EDGE / COLUMNS + 1],
    /// The cells that share a family with the next in reading order.
    neighbours: usize,
}

impl<'a> Look<'a> {
    pub fn new(families: &'a mut [u8]) -> Self {
        let mut counts = [[0; Digit::FAMILIES]; EDGE / COLUMNS + 1];
        let mut neighbours = 0;
        for (cell, &family) in families.iter().enumerate() {
            counts[cell / COLUMNS][family as usize] += 1;
            counts[cell / COLUMNS + 1][family as usize] += 1;
            neighbours += usize::from(families.get(cell + 1) == Some(&family));
        }
        Self {
            families,
            counts,
            neighbours,
        }
    }

    pub fn paint(&mut self, pair: Pair, family: u8) {
        let [first, second] = pair.cells();
        self.paint_cell(first, family);
        self.paint_cell(second, family);
    }

    /// Over every two neighbouring rows: the families short of four, and a family's cells too many.
    pub fn row_flaws(&self) -> usize {
        let mut flaws = 0;
        for counts in &self.counts[1..self.families.len() / COLUMNS] {
            let mut missing = 0_u8;
            for &count in counts {
                flaws += count.saturating_sub(MOST_OF_A_FAMILY);
                missing += (count == 0) as u8;
            }
            flaws += missing.saturating_sub(1);
        }
        flaws as usize
    }

    /// By how many the neighbours that pair miss the one in five of random digits, give or take one.
    pub fn neighbour_flaws(&self) -> usize {
        let natural = self.families.len() / Digit::FAMILIES;
        self.neighbours.abs_diff(natural).saturating_sub(1)
    }

    fn paint_cell(&mut self, cell: usize, family: u8) {
        let old = std::mem::replace(&mut self.families[cell], family);
        for counts in &mut self.counts[cell / COLUMNS..][..2] {
            counts[old as usize] -= 1;
            counts[family as usize] += 1;
        }
        for beside in [cell.wrapping_sub(1), cell + 1] {
            if let Some(&other) = self.families.get(beside) {
                self.neighbours += (other == family) as usize;
                self.neighbours -= (other == old) as usize;
            }
        }
    }
}
