//! A Stages board with each row in one word, for the dealer's games and the solver's search.
//!
//! It finds all of a row's pairs at once. `Position` stays the judge of every route found here.
//! Dealt stages depend on the order in which pairs are listed.

use crate::puzzle::{Board, COLUMNS, Line, MAX_CELLS, Pair};

/// A cell is four bits, the first column lowest: 0 when cleared, or else its family plus one.
const CELL_BITS: usize = 4;
const CELL: u64 = 0xf;
const ROW_BITS: usize = COLUMNS * CELL_BITS;
const ROW: u64 = (1 << ROW_BITS) - 1;
const LOWEST_BITS: u64 = 0x1111_1111_1111_1111;

/// How far apart neighbouring cells are on each of [`Line::ALL`].
const STRIDES: [usize; 4] = [1, COLUMNS, COLUMNS + 1, COLUMNS - 1];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackedBoard {
    /// None is empty.
    rows: Vec<u64>,
    cells: usize,
}

impl PackedBoard {
    /// `None` unless the board is nine columns wide and has no empty row.
    pub fn new(board: &Board) -> Option<Self> {
        let mut packed = Self::default();
        for cell in board.cells() {
            packed.push(cell.map_or(0, |digit| digit.family() as u64 + 1));
        }
        (board.columns() == COLUMNS && !packed.rows.contains(&0)).then_some(packed)
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn is_cleared(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn live_count(&self) -> usize {
        let count = |&row: &u64| live(row).count_ones() as usize;
        self.rows.iter().map(count).sum()
    }

    /// Visits the family of each digit, from 1 to 5, in reading order.
    pub fn for_each_family(&self, mut visit: impl FnMut(u8)) {
        for &row in &self.rows {
            let mut left = live(row);
            while left != 0 {
                visit((row >> left.trailing_zeros() & CELL) as u8);
                left &= left - 1;
            }
        }
    }

    /// A well-mixed hash that is the same on every platform.
    pub fn fingerprint(&self) -> u64 {
        self.rows.iter().fold(self.cells as u64, |hash, row| {
            let mixed = (hash ^ row).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 29
        })
    }

    /// Replaces `pairs` with every legal pair, once each, ordered by its second cell.
    pub fn list_pairs(&self, pairs: &mut Vec<(Pair, Line)>) {
        pairs.clear();
        let mut sight = Sight::default();
        for (index, &row) in self.rows.iter().enumerate() {
            let mut ends = sight.pair_ends(row);
            while ends != 0 {
                let bit = ends.trailing_zeros() as usize;
                ends &= ends - 1;
                let (column, line) = (bit / CELL_BITS, bit % CELL_BITS);
                let second = index * COLUMNS + column;
                let mut first = second - STRIDES[line];
                while self.cell(first) == 0 {
                    first -= STRIDES[line];
                }
                // A pair round a row's end may share a column or a diagonal too, and is listed there.
                let wraps = line == 0 && second - first > column;
                if !(wraps && (second - first).abs_diff(COLUMNS) <= 1) {
                    pairs.push((Pair::new(first, second), Line::ALL[line]));
                }
            }
        }
    }

    /// The number of legal pairs, where one that lies on two lines counts twice.
    pub fn count_pairs(&self) -> usize {
        let mut sight = Sight::default();
        let count = |&row: &u64| sight.pair_ends(row).count_ones() as usize;
        self.rows.iter().map(count).sum()
    }

    /// Clears a legal pair, and takes out the rows that this empties.
    pub fn clear(&mut self, pair: Pair) {
        let [first, second] = pair.cells();
        // The later cell goes first, so that the earlier one keeps its index.
        self.clear_cell(second);
        self.clear_cell(first);
    }

    /// Add numbers. `None` where the board would pass [`MAX_CELLS`].
    pub fn after_add(&self) -> Option<Self> {
        let mut longer = self.clone();
        self.for_each_family(|family| longer.push(family.into()));
        (longer.cells <= MAX_CELLS).then_some(longer)
    }

    #[inline(always)]
    fn cell(&self, index: usize) -> u64 {
        self.rows[index / COLUMNS] >> (index % COLUMNS * CELL_BITS) & CELL
    }

    fn clear_cell(&mut self, index: usize) {
        let row = index / COLUMNS;
        self.rows[row] &= !(CELL << (index % COLUMNS * CELL_BITS));
        if self.rows[row] == 0 {
            self.rows.remove(row);
            self.cells -= COLUMNS.min(self.cells - row * COLUMNS);
        }
    }

    fn push(&mut self, cell: u64) {
        let column = self.cells % COLUMNS;
        if column == 0 {
            self.rows.push(0);
        }
        self.rows[self.cells / COLUMNS] |= cell << (column * CELL_BITS);
        self.cells += 1;
    }
}

/// What the cells of the next row see when they look back along each line.
#[derive(Default)]
struct Sight {
    last_digit: u64,
    column: u64,
    down_right: u64,
    down_left: u64,
}

// A deal spends most of its time here, and a page built for size inlines nothing unasked.
impl Sight {
    /// Passes one row. Bit `n` of a cell in the result is set if that cell is the second of a pair
    /// on the `n`th of [`Line::ALL`].
    #[inline(always)]
    fn pair_ends(&mut self, row: u64) -> u64 {
        // Each cell takes the nearest digit before it, and a tenth cell the row's last.
        let mut reading = row << CELL_BITS | self.last_digit;
        reading = over(reading, reading << CELL_BITS);
        reading = over(reading, reading << (2 * CELL_BITS));
        reading = over(reading, reading << (4 * CELL_BITS));
        reading = over(reading, reading << (8 * CELL_BITS));
        let ends = alike(row, reading)
            | alike(row, self.column) << 1
            | alike(row, self.down_right) << 2
            | alike(row, self.down_left) << 3;

        self.last_digit = reading >> ROW_BITS & CELL;
        self.column = over(row, self.column);
        self.down_right = over(row, self.down_right) << CELL_BITS & ROW;
        self.down_left = over(row, self.down_left) >> CELL_BITS;
        ends
    }
}

/// The lowest bit of each cell that is not 0.
#[inline(always)]
fn live(cells: u64) -> u64 {
    (cells | cells >> 1 | cells >> 2) & LOWEST_BITS
}

/// The lowest bit of each live cell of `row` that `other` has too.
#[inline(always)]
fn alike(row: u64, other: u64) -> u64 {
    live(row) & !live(row ^ other)
}

/// `front`, with `back` showing through its cleared cells.
#[inline(always)]
fn over(front: u64, back: u64) -> u64 {
    front | back & !(live(front) * CELL)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

    use super::*;
    use crate::puzzle::{Position, Rules, Ruleset, Step, can_match};

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1919),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn plays_as_a_position_does(digits in "(0{0,6}[1-9]){1,30}", choices: [Index; 32]) {
            let board = Board::from_digits(&digits, COLUMNS).unwrap();
            let mut position = Position::new(Ruleset::STAGES, board);
            let mut packed = PackedBoard::new(position.board()).unwrap();
            let mut listed = Vec::new();
            for choice in choices {
                packed.list_pairs(&mut listed);
                listed.sort_by_key(|&(pair, _)| pair);
                let mut legal: Vec<_> = position.pairs().collect();
                legal.sort();
                prop_assert!(listed.iter().map(|(pair, _)| pair).eq(&legal));
                for &(pair, line) in &listed {
                    let [a, b] = pair.cells();
                    prop_assert_eq!(can_match(Rules::MATCH, position.board(), a, b), Ok(line));
                }

                let pair = legal.get(choice.index(legal.len() + 1));
                if position.play(pair.map_or(Step::Add, |&pair| Step::Pair(pair))).is_err() {
                    break;
                }
                match pair {
                    Some(&pair) => packed.clear(pair),
                    None => packed = packed.after_add().unwrap(),
                }
                prop_assert_eq!(&packed, &PackedBoard::new(position.board()).unwrap());
            }
        }
    }
}
