//! A board as the beam search sees it: only the digits left, and only their families.

use crate::puzzle::random::Random;
use crate::puzzle::{Board, Digit, MAX_CELLS};

/// A digit's place and family.
#[derive(Clone, Copy)]
pub struct Cell {
    pub index: u16,
    pub family: u8,
}

impl Cell {
    fn new(index: usize, family: u8) -> Self {
        Self {
            index: index as u16,
            family,
        }
    }

    /// A position's hash is the exclusive or of its cells' hashes and of its length's.
    pub fn hash(self) -> u64 {
        Random::seeded(u64::from(self.index) << 3 | u64::from(self.family)).next()
    }
}

#[derive(Clone)]
pub struct LiveCells {
    pub cells: Vec<Cell>,
    /// Cleared cells included.
    length: usize,
    pub hash: u64,
}

impl LiveCells {
    pub fn of(board: &Board) -> Self {
        let cell = |(index, digit): (usize, &Option<Digit>)| {
            Some(Cell::new(index, digit.as_ref()?.family() as u8))
        };
        let cells = board.cells().iter().enumerate().filter_map(cell);
        Self::new(cells.collect(), board.cells().len())
    }

    fn new(cells: Vec<Cell>, length: usize) -> Self {
        let of_length = Random::seeded(!(length as u64)).next();
        let hash = cells
            .iter()
            .fold(of_length, |hash, cell| hash ^ cell.hash());
        Self {
            cells,
            length,
            hash,
        }
    }

    /// Pairs are given as ranks in `cells`, the earlier first.
    pub fn hash_without(&self, [a, b]: [usize; 2]) -> u64 {
        self.hash ^ self.cells[a].hash() ^ self.cells[b].hash()
    }

    pub fn without(&self, [a, b]: [usize; 2]) -> Self {
        Self {
            cells: [
                &self.cells[..a],
                &self.cells[a + 1..b],
                &self.cells[b + 1..],
            ]
            .concat(),
            length: self.length,
            hash: self.hash_without([a, b]),
        }
    }

    pub fn has_room_to_add(&self) -> bool {
        self.length + self.cells.len() <= MAX_CELLS
    }

    pub fn after_add(&self) -> Self {
        let copies = self.cells.iter().zip(self.length..);
        let copies = copies.map(|(cell, index)| Cell::new(index, cell.family));
        let cells = self.cells.iter().copied().chain(copies).collect();
        Self::new(cells, self.length + self.cells.len())
    }
}
