//! What is drawn on a board. A shape names cells, so it fits the board however that is turned or folded.

use crate::puzzle::{Board, Digit, Line, Pair, Rules, coach::in_the_way};

/// The part that a digit plays in an explanation. Each has an outline of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// One to clear, or to think about.
    Hinted,
    /// One of a pair that loses.
    Losing,
    /// It is left with no partner.
    Stranded,
    /// The partner that a stranded digit needs.
    Needed,
    /// It stands in the way of a pair.
    Blocking,
    /// It is only pointed at.
    Noted,
    /// An Add would write it.
    Copy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Ring {
        cell: usize,
        role: Role,
    },
    /// The path on which two cells meet.
    Line {
        pair: Pair,
        line: Line,
        role: Role,
    },
    /// The same, with a digit in the way.
    Blocked {
        pair: Pair,
        line: Line,
        blocker: usize,
    },
    /// A digit that an Add would write, past the board's last cell.
    Copy {
        cell: usize,
        digit: Digit,
    },
}

impl Shape {
    /// The line between two cells: blocked by the first digit on it, if there is one.
    pub(crate) fn between(rules: Rules, board: &Board, pair: Pair, role: Role) -> Self {
        let (line, digits) = in_the_way(rules, board, pair);
        match digits.first() {
            None => Self::Line { pair, line, role },
            Some(&blocker) => Self::Blocked {
                pair,
                line,
                blocker,
            },
        }
    }

    /// The shapes as they are drawn on `board`: a line breaks off at each digit on it, which so
    /// stays legible, and a blocked line is such pieces and a ring.
    pub(crate) fn in_pieces(shapes: &[Self], board: &Board) -> Vec<Self> {
        let mut pieces = Vec::new();
        for &shape in shapes {
            let (pair, line, role) = match shape {
                Self::Line { pair, line, role } => (pair, line, role),
                Self::Blocked {
                    pair,
                    line,
                    blocker: cell,
                } => {
                    let role = Role::Blocking;
                    pieces.push(Self::Ring { cell, role });
                    (pair, line, role)
                }
                Self::Ring { .. } | Self::Copy { .. } => {
                    pieces.push(shape);
                    continue;
                }
            };
            let [mut from, last] = pair.cells();
            for to in line.digits_between(pair, board).chain([last]) {
                let pair = Pair::new(from, to);
                pieces.push(Self::Line { pair, line, role });
                from = to;
            }
        }
        pieces
    }

    /// The cell that it marks, and as what.
    pub fn ring(self) -> Option<(usize, Role)> {
        match self {
            Self::Ring { cell, role } => Some((cell, role)),
            Self::Blocked { blocker, .. } => Some((blocker, Role::Blocking)),
            Self::Line { .. } | Self::Copy { .. } => None,
        }
    }
}
