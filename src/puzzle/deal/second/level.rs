//! What each difficulty asks of a board. Changing any number here changes the boards behind links.

use super::trial::Goal;
use crate::puzzle::{Difficulty, Digit, deal::blocks::Shape};

pub struct Level {
    pub layout: Layout,
    /// Percent of the pairs in each family. The last is that of the fives.
    pub shares: [usize; Digit::FAMILIES],
    /// For each size, the percent of a hazard that counts. More makes a board more forgiving.
    pub caution: [i32; 4],
    /// The swaps of families that are tried, for each cell.
    pub swaps: usize,
    /// Percent of the cells that reading-order pairs alone must leave behind.
    pub least_residue: usize,
    pub casual: Goal,
    pub strong: Goal,
}

pub enum Layout {
    /// Blocks in reading order. For each size: the tries at a pair that crosses rows, and the
    /// percent of the blocks that are three pairs deep.
    Reading {
        crossings: [usize; 4],
        deep: [usize; 4],
    },
    /// Blocks that wrap on any line.
    AnyLine(Shape),
}

const LEVELS: [Level; 4] = [
    Level {
        layout: Layout::Reading {
            crossings: [0; 4],
            deep: [50, 45, 35, 18],
        },
        shares: [26, 26, 18, 18, 12],
        caution: [5, 25, 50, 45],
        swaps: 150,
        least_residue: 0,
        casual: Goal {
            least: 460,
            most: 600,
            slack: 6,
        },
        strong: Goal {
            least: 1000,
            most: 1000,
            slack: 0,
        },
    },
    Level {
        layout: Layout::Reading {
            crossings: [4, 6, 7, 8],
            deep: [85, 75, 60, 38],
        },
        shares: [25, 25, 19, 19, 12],
        caution: [0, 20, 60, 60],
        swaps: 80,
        least_residue: 10,
        casual: Goal {
            least: 200,
            most: 250,
            slack: 6,
        },
        strong: Goal {
            least: 930,
            most: 1000,
            slack: 1,
        },
    },
    Level {
        layout: Layout::AnyLine(Shape {
            depth: 4,
            start_window: 9,
            reading_bias: 2,
        }),
        shares: [24, 24, 20, 20, 12],
        caution: [0, 0, 6, 50],
        swaps: 25,
        least_residue: 20,
        casual: Goal {
            least: 55,
            most: 70,
            slack: 4,
        },
        strong: Goal {
            least: 680,
            most: 1000,
            slack: 1,
        },
    },
    Level {
        layout: Layout::AnyLine(Shape {
            depth: 9,
            start_window: 90,
            reading_bias: 0,
        }),
        shares: [22, 22, 21, 21, 14],
        caution: [0, 0, 3, 3],
        swaps: 3,
        least_residue: 40,
        casual: Goal {
            least: 0,
            most: 8,
            slack: 1,
        },
        strong: Goal {
            least: 500,
            most: 1000,
            slack: 1,
        },
    },
];

impl Level {
    pub fn of(difficulty: Difficulty) -> &'static Self {
        &LEVELS[difficulty as usize]
    }
}
