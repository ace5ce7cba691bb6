//! Which digits of one position see each other, and how a move would change that.

use super::live_cells::Cell;
use crate::puzzle::{COLUMNS, MAX_CELLS, Rules};

const DIAGONALS: usize = MAX_CELLS / COLUMNS + COLUMNS;

/// The digit seen in some direction.
#[derive(Clone, Copy)]
struct Seen {
    rank: u16,
    family: u8,
}

/// The two ends differ in family, so that they never count as a pair.
const START: Seen = Seen {
    rank: u16::MAX,
    family: u8::MAX,
};
const END: Seen = Seen {
    family: u8::MAX - 1,
    ..START
};

#[derive(Default)]
pub struct Sight {
    /// For each cell, on each line in the order of `Line::ALL`, the digits before and after it.
    neighbours: Vec<[[Seen; 2]; 4]>,
    /// The legal pairs, as ranks. One seen along two lines comes twice.
    pub pairs: Vec<[usize; 2]>,
    lines: usize,
}

impl Sight {
    pub fn load(&mut self, rules: Rules, cells: &[Cell]) {
        let (mut reading, mut columns) = (START, [START; COLUMNS]);
        let (mut down_right, mut down_left) = ([START; DIAGONALS], [START; DIAGONALS]);
        self.pairs.clear();
        self.lines = rules.lines().len();
        self.neighbours.clear();
        self.neighbours.resize(cells.len(), [[START, END]; 4]);
        for (rank, cell) in cells.iter().enumerate() {
            let here = Seen {
                rank: rank as u16,
                family: cell.family,
            };
            let mut meet = |line: usize, last: &mut Seen| {
                self.neighbours[rank][line][0] = *last;
                if let Some(earlier) = self.neighbours.get_mut(usize::from(last.rank)) {
                    earlier[line][1] = here;
                }
                if last.family == cell.family {
                    self.pairs.push([last.rank.into(), rank]);
                }
                *last = here;
            };
            let index = usize::from(cell.index);
            let (row, column) = (index / COLUMNS, index % COLUMNS);
            meet(0, &mut reading);
            meet(1, &mut columns[column]);
            if rules.diagonals {
                meet(2, &mut down_right[row + COLUMNS - 1 - column]);
                meet(3, &mut down_left[row + column]);
            }
        }
    }

    /// How many `pairs` there would be once the loaded `cells` had lost this one.
    pub fn pairs_without(&self, cells: &[Cell], [a, b]: [usize; 2]) -> usize {
        let family = cells[a].family;
        let closing = |before: Seen, after: Seen| {
            isize::from(before.family == after.family)
                - isize::from(before.family == family)
                - isize::from(after.family == family)
        };
        let change = |line: usize| {
            let ([before_a, after_a], [before_b, after_b]) =
                (self.neighbours[a][line], self.neighbours[b][line]);
            if usize::from(after_a.rank) == b {
                closing(before_a, after_b) - 1
            } else {
                closing(before_a, after_a) + closing(before_b, after_b)
            }
        };
        let change = (0..self.lines).map(change).sum();
        self.pairs.len().saturating_add_signed(change)
    }
}
