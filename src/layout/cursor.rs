//! Where the arrow keys take the cursor.
//!
//! An arrow's *plain move* goes straight ahead over any gap or, with no digit straight ahead, to
//! the nearest that lies that way. Plain moves can cut digits off: none leads from four corners to
//! the centre. Only on such a board are a few of them replaced, by *detours*.
//!
//! # Every live cell is reachable
//!
//! Call the live cells of one of the board's own columns a *lane*. A move from one cell of a lane to
//! the next is plain and never replaced, so to reach a lane is to reach all of it. While some lane
//! cannot reach the lane beside it, one of its moves toward that side becomes a detour into it. That
//! may cut another path, but a lane gets one detour a side at most, because the detour itself joins
//! the two for good. So this ends, and it ends with every lane reaching both its neighbours, and
//! through them all the rest. Turning the board only renames the arrows.

use super::{Grid, Orientation};
use crate::puzzle::{Board, Size, Step};

/// As on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The same direction on the upright board.
    fn upright(self, orientation: Orientation) -> Self {
        use Direction::{Down, Left, Right, Up};
        match orientation {
            Orientation::Upright => self,
            Orientation::Clockwise => [Left, Right, Down, Up][self as usize],
            Orientation::Anticlockwise => [Right, Left, Up, Down][self as usize],
        }
    }
}

/// The live cell that an arrow leads to, or `from` if none lies that way.
pub fn step(board: &Board, grid: Grid, from: usize, direction: Direction) -> usize {
    let direction = direction.upright(grid.orientation);
    let lanes = Lanes::of(board);
    let start = from.min(board.cells().len().saturating_sub(1));
    let detour = lanes
        .detours()
        .into_iter()
        .find(|detour| detour.from == start && detour.direction == direction);
    detour
        .map(|detour| detour.to)
        .or_else(|| lanes.plain_move(start, direction))
        .unwrap_or(from)
}

/// `index` itself if it is live, else the closest live cell, one in the same row for choice.
/// An index past the board's end counts as its last cell.
pub fn nearest_live(board: &Board, index: usize) -> Option<usize> {
    let index = index.min(board.cells().len().saturating_sub(1));
    board.live().min_by_key(|&cell| {
        let (down, right) = offset(board, index, cell);
        (down * down + right * right, down.abs())
    })
}

/// Where the cursor starts: on the first digit, or on a board that has outgrown every starting
/// size, where the `last` step was played.
pub(crate) fn at_opening(board: &Board, last: Option<Step>) -> usize {
    let is_long = Size::ALL.iter().all(|size| board.rows() > size.rows());
    let place = last.filter(|_| is_long).map(|step| match step {
        Step::Pair(pair) => pair.cells()[0],
        Step::Add => board.cells().len() - board.live_count() / 2,
    });
    place
        .map_or_else(|| board.live().next(), |place| nearest_live(board, place))
        .unwrap_or(0)
}

/// Rows down and columns right.
fn offset(board: &Board, from: usize, to: usize) -> (isize, isize) {
    let columns = board.columns();
    (
        (to / columns) as isize - (from / columns) as isize,
        (to % columns) as isize - (from % columns) as isize,
    )
}

struct Detour {
    from: usize,
    direction: Direction,
    to: usize,
}

/// The live cells of each column of the upright board, from the top.
struct Lanes<'a> {
    board: &'a Board,
    cells: Vec<Vec<usize>>,
}

impl<'a> Lanes<'a> {
    fn of(board: &'a Board) -> Self {
        let mut cells = vec![Vec::new(); board.columns()];
        for cell in board.live() {
            cells[cell % board.columns()].push(cell);
        }
        Self { board, cells }
    }

    fn plain_move(&self, from: usize, direction: Direction) -> Option<usize> {
        self.straight_ahead(from, direction)
            .or_else(|| Some(self.nearest_in(&self.cells, from, direction)?.1))
    }

    fn straight_ahead(&self, from: usize, direction: Direction) -> Option<usize> {
        let columns = self.board.columns();
        let (row, column) = (from / columns, from % columns);
        let (stride, room) = match direction {
            Direction::Up => (-(columns as isize), row),
            Direction::Down => (columns as isize, self.board.rows() - 1 - row),
            Direction::Left => (-1, column),
            Direction::Right => (1, columns - 1 - column),
        };
        (1..=room as isize)
            .map(|count| from.wrapping_add_signed(count * stride))
            .find(|&cell| self.board.digit(cell).is_some())
    }

    /// The distance to the nearest cell of `lanes` that lies that way, and the cell.
    /// A step aside counts double.
    fn nearest_in(
        &self,
        lanes: &[Vec<usize>],
        from: usize,
        direction: Direction,
    ) -> Option<(isize, usize)> {
        let row_start = from - from % self.board.columns();
        let mut nearest = None;
        for lane in lanes {
            // Only the cells just above, level with and just below `from` can be the nearest.
            let level = lane.partition_point(|&cell| cell < row_start);
            for &cell in &lane[level.saturating_sub(1)..lane.len().min(level + 2)] {
                let (down, right) = offset(self.board, from, cell);
                let (ahead, aside) = match direction {
                    Direction::Up => (-down, right),
                    Direction::Down => (down, right),
                    Direction::Left => (-right, down),
                    Direction::Right => (right, down),
                };
                let found = (ahead + 2 * aside.abs(), cell);
                if ahead > 0 && nearest.is_none_or(|nearest| found < nearest) {
                    nearest = Some(found);
                }
            }
        }
        nearest
    }

    /// Empty where plain moves reach every live cell.
    fn detours(&self) -> Vec<Detour> {
        let columns = self.board.columns();
        // How many moves lead from each lane to each other.
        let mut links = vec![vec![0; columns]; columns];
        for from in self.board.live() {
            for direction in Direction::ALL {
                if let Some(to) = self.plain_move(from, direction) {
                    links[from % columns][to % columns] += 1;
                }
            }
        }
        let mut detours = Vec::new();
        while let Some(detour) = self.next_detour(&links) {
            let lane = &mut links[detour.from % columns];
            if let Some(replaced) = self.plain_move(detour.from, detour.direction) {
                lane[replaced % columns] -= 1;
            }
            lane[detour.to % columns] += 1;
            detours.push(detour);
        }
        detours
    }

    /// Joins the first two neighbouring lanes of which one cannot reach the other.
    fn next_detour(&self, links: &[Vec<usize>]) -> Option<Detour> {
        let mut lanes = (0..self.cells.len()).filter(|&lane| !self.cells[lane].is_empty());
        let mut left = lanes.next()?;
        for right in lanes {
            if !reaches(links, left, right) {
                return self.detour(left, right, Direction::Right);
            }
            if !reaches(links, right, left) {
                return self.detour(right, left, Direction::Left);
            }
            left = right;
        }
        None
    }

    /// The shortest move from one lane to another, for choice from a cell with nothing straight ahead.
    fn detour(&self, lane: usize, target: usize, direction: Direction) -> Option<Detour> {
        let candidate = |&from: &usize| {
            let (distance, to) = self.nearest_in(&self.cells[target..=target], from, direction)?;
            let bends = self.straight_ahead(from, direction).is_some();
            Some((bends, distance, from, to))
        };
        let (.., from, to) = self.cells[lane].iter().filter_map(candidate).min()?;
        Some(Detour {
            from,
            direction,
            to,
        })
    }
}

fn reaches(links: &[Vec<usize>], from: usize, to: usize) -> bool {
    let mut seen = vec![false; links.len()];
    let mut pending = vec![from];
    while let Some(lane) = pending.pop() {
        for (next, &count) in links[lane].iter().enumerate() {
            if count > 0 && !seen[next] {
                seen[next] = true;
                pending.push(next);
            }
        }
    }
    seen[to]
}
