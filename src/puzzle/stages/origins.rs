//! Follows digits through a route, while rows go and Adds copy them.

use crate::puzzle::{Digit, Pair, Position, Step};

/// Where a digit stood before the route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub cell: usize,
    /// The digit is a copy of the one that stood there.
    pub is_copy: bool,
}

#[derive(Default)]
pub(crate) struct Origins {
    /// Of the two digits of each pair, in the route's order.
    pub pairs: Vec<[Origin; 2]>,
    /// Of each cell at the route's end. A cleared cell has none.
    cells: Vec<Option<Origin>>,
}

impl Origins {
    /// Stops at a step that is not legal.
    pub fn through(start: &Position, steps: &[Step]) -> Self {
        let original = |(cell, digit): (usize, &Option<Digit>)| {
            let is_copy = false;
            digit.map(|_| Origin { cell, is_copy })
        };
        let mut origins = Self {
            pairs: Vec::new(),
            cells: start
                .board()
                .cells()
                .iter()
                .enumerate()
                .map(original)
                .collect(),
        };
        let mut position = start.clone();
        for &step in steps {
            let before = position.clone();
            if position.play(step).is_err() {
                break;
            }
            match step {
                Step::Pair(pair) => origins.clear(&before, pair),
                Step::Add => {
                    let is_copy = true;
                    let copies = origins.left().map(|it| Some(Origin { is_copy, ..it }));
                    let copies: Vec<_> = copies.collect();
                    origins.cells.extend(copies);
                }
            }
        }
        origins
    }

    /// Of the digits that the route leaves, in reading order.
    pub fn left(&self) -> impl Iterator<Item = Origin> {
        self.cells.iter().flatten().copied()
    }

    /// The digit with which the route clears the one in `cell`.
    pub fn partner_of(&self, cell: usize) -> Option<Origin> {
        let is_it = |it: Origin| it.cell == cell && !it.is_copy;
        (self.pairs.iter()).find_map(|&[a, b]| is_it(a).then_some(b).or(is_it(b).then_some(a)))
    }

    /// Where both digits of `pair` stand after the route, if it leaves them.
    pub fn follow(&self, pair: Pair) -> Option<Pair> {
        let is_copy = false;
        let place = |cell| (self.cells.iter()).position(|&it| it == Some(Origin { cell, is_copy }));
        let [first, second] = pair.cells().map(place);
        Some(Pair::new(first?, second?))
    }

    fn clear(&mut self, before: &Position, pair: Pair) {
        if let [Some(first), Some(second)] = pair.cells().map(|cell| self.cells[cell].take()) {
            self.pairs.push([first, second]);
        }
        let columns = before.board().columns();
        for row in before.rows_lost_to(pair).into_iter().rev() {
            self.cells
                .drain(row * columns..self.cells.len().min((row + 1) * columns));
        }
    }
}

/// `step` as it is written once `played` has moved the rows. `None` if that took one of its digits.
pub(crate) fn step_after(position: &Position, played: Step, step: Step) -> Option<Step> {
    match step {
        Step::Add => Some(Step::Add),
        Step::Pair(pair) => Origins::through(position, &[played])
            .follow(pair)
            .map(Step::Pair),
    }
}
