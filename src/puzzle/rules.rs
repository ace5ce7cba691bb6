use serde::{Deserialize, Serialize};

use super::{Board, Digit, Pair};

/// What makes a pair legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Equal digits pair, as well as those that sum to ten.
    pub equal_digits: bool,
    pub diagonals: bool,
    /// Lines pass over cleared cells and round a row's end. Otherwise a pair shares an edge.
    pub long_lines: bool,
    /// Add numbers is offered when no pair is left.
    pub adds: bool,
}

/// A direction along which two cells can see each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    /// Along a row and, where the rules allow, on from its end to the next row's start.
    Reading,
    Column,
    DownRight,
    DownLeft,
}

/// Why two cells cannot be cleared together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// One is cleared or off the board, or both are the same cell.
    NotTwoDigits,
    DigitsDiffer,
    /// The digit in this cell is in the way.
    Blocked(usize),
    NotInLine,
}

impl Rules {
    pub const MATCH: Self = Self {
        equal_digits: true,
        diagonals: true,
        long_lines: true,
        adds: true,
    };
    pub const CLASSIC: Self = Self {
        diagonals: false,
        ..Self::MATCH
    };
    pub const TEN: Self = Self {
        equal_digits: false,
        diagonals: false,
        long_lines: false,
        adds: false,
    };

    pub fn digits_pair(self, a: Digit, b: Digit) -> bool {
        a.get() + b.get() == 10 || (self.equal_digits && a == b)
    }

    pub fn lines(self) -> &'static [Line] {
        &Line::ALL[..if self.diagonals { 4 } else { 2 }]
    }
}

impl Line {
    pub const ALL: [Self; 4] = [Self::Reading, Self::Column, Self::DownRight, Self::DownLeft];

    /// The cell after `index` on this line, which may lie past the board's last cell.
    /// A diagonal ends at the board's side.
    pub fn next(self, index: usize, columns: usize) -> Option<usize> {
        let column = index % columns;
        match self {
            Self::Reading => Some(index + 1),
            Self::Column => Some(index + columns),
            Self::DownRight => (column + 1 < columns).then(|| index + columns + 1),
            Self::DownLeft => (column > 0).then(|| index + columns - 1),
        }
    }

    /// The row, column or diagonal that two cells share, if there is one that `rules` allow.
    pub(crate) fn straight(rules: Rules, pair: Pair, columns: usize) -> Option<Self> {
        let [first, second] = pair.cells();
        let down = second / columns - first / columns;
        let (from, to) = (first % columns, second % columns);
        let line = match down {
            0 => Self::Reading,
            _ if from == to => Self::Column,
            _ if from + down == to => Self::DownRight,
            _ if to + down == from => Self::DownLeft,
            _ => return None,
        };
        rules.lines().contains(&line).then_some(line)
    }

    fn cells_after(self, index: usize, board: &Board) -> impl Iterator<Item = usize> {
        let next = move |&index: &usize| self.next(index, board.columns());
        std::iter::successors(next(&index), next).take_while(|&index| index < board.cells().len())
    }

    pub(crate) fn digits_between(self, pair: Pair, board: &Board) -> impl Iterator<Item = usize> {
        let [first, second] = pair.cells();
        self.cells_after(first, board)
            .take_while(move |&index| index < second)
            .filter(|&index| board.digit(index).is_some())
    }
}

/// Decides whether two cells can be cleared together, and along which line.
///
/// This is the one judge of legality: for the player, dealt routes, the solver's answers and saves.
pub fn can_match(rules: Rules, board: &Board, a: usize, b: usize) -> Result<Line, Refusal> {
    let (Some(digit_a), Some(digit_b), true) = (board.digit(a), board.digit(b), a != b) else {
        return Err(Refusal::NotTwoDigits);
    };
    if !rules.digits_pair(digit_a, digit_b) {
        return Err(Refusal::DigitsDiffer);
    }
    let pair = Pair::new(a, b);
    let [first, second] = pair.cells();
    let straight = Line::straight(rules, pair, board.columns());
    if !rules.long_lines {
        return straight
            .filter(|line| line.next(first, board.columns()) == Some(second))
            .ok_or(Refusal::NotInLine);
    }
    // Cells between two ends on any line are also between them in reading order,
    // so a blocked straight line cannot be got round that way.
    if let Some(line) = straight {
        return match line.digits_between(pair, board).next() {
            None => Ok(line),
            Some(blocker) => Err(Refusal::Blocked(blocker)),
        };
    }
    let mut between = Line::Reading.digits_between(pair, board);
    match (between.next(), between.next()) {
        (None, _) => Ok(Line::Reading),
        (Some(blocker), None) => Err(Refusal::Blocked(blocker)),
        _ => Err(Refusal::NotInLine),
    }
}

/// Every legal pair once, ordered by its first cell.
pub fn legal_pairs(rules: Rules, board: &Board) -> impl Iterator<Item = Pair> {
    board.live().flat_map(move |first| {
        rules.lines().iter().filter_map(move |&line| {
            let second = line
                .cells_after(first, board)
                .find(|&index| board.digit(index).is_some())?;
            // A pair seen along two lines is listed under the one that `can_match` names.
            (can_match(rules, board, first, second) == Ok(line)).then(|| Pair::new(first, second))
        })
    })
}

pub fn has_pair(rules: Rules, board: &Board) -> bool {
    legal_pairs(rules, board).next().is_some()
}
