//! What each difficulty asks of a board. Changing any number here changes the boards behind links.

use crate::puzzle::{Difficulty, Digit, deal::blocks::Shape};

pub struct Level {
    pub shape: Shape,
    /// Percent of the pairs in each family. The last is that of the fives, which stand out because
    /// they are a single digit; the others go to the two-digit families in a random order.
    pub shares: [usize; Digit::FAMILIES],
    /// For each size, the swaps tried to gather families together, which makes a board forgiving.
    pub gathering: [usize; 4],
    /// Percent of the cells that reading-order pairs alone must leave behind.
    pub least_residue: usize,
    /// A board is measured by this many careless games,
    pub games: u32,
    /// of which it should win this many,
    pub wins: u32,
    /// give or take this many.
    pub tolerance: u32,
}

const EVEN_SHARES: [usize; Digit::FAMILIES] = [22, 22, 22, 22, 12];

const LEVELS: [Level; 4] = [
    Level {
        shape: Shape {
            depth: 2,
            start_window: 2,
            reading_bias: 4,
        },
        shares: [32, 29, 15, 14, 10],
        gathering: [30, 300, 2000, 3000],
        least_residue: 0,
        games: 400,
        wins: 204,
        tolerance: 10,
    },
    Level {
        shape: Shape {
            depth: 3,
            start_window: 4,
            reading_bias: 2,
        },
        shares: [26, 24, 20, 18, 12],
        gathering: [0, 0, 50, 200],
        least_residue: 0,
        games: 800,
        wins: 180,
        tolerance: 14,
    },
    Level {
        shape: Shape {
            depth: 5,
            start_window: 90,
            reading_bias: 0,
        },
        shares: EVEN_SHARES,
        gathering: [0; 4],
        least_residue: 20,
        games: 1200,
        wins: 84,
        tolerance: 9,
    },
    Level {
        shape: Shape {
            depth: 9,
            start_window: 90,
            reading_bias: 0,
        },
        shares: EVEN_SHARES,
        gathering: [0; 4],
        least_residue: 40,
        games: 1000,
        wins: 3,
        tolerance: 3,
    },
];

impl Level {
    pub fn of(difficulty: Difficulty) -> &'static Self {
        &LEVELS[difficulty as usize]
    }
}
