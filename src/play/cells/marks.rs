//! What the screen draws on the board besides its digits.

use crate::{
    game::History,
    layout::{Grid, Orientation},
    play::{Clearing, Feedback, Hint, Pairing, Play},
    puzzle::{Digit, Pair, Position, Refusal, Route, Step},
};

impl Clearing {
    /// The rows of `before` that it left with no digit.
    pub fn finished_rows(&self) -> Vec<usize> {
        let (columns, pair) = (self.before.columns(), self.pairing.pair.cells());
        let mut rows = pair.map(|index| index / columns).to_vec();
        rows.dedup();
        rows.retain(|row| {
            let mut cells = row * columns..(row + 1) * columns;
            cells.all(|index| pair.contains(&index) || self.before.digit(index).is_none())
        });
        rows
    }

    /// The digits of the family that it finished, the lower first, while other digits remain.
    pub fn finished_family(&self) -> Option<[u8; 2]> {
        let digit = self.pairing.digits[0];
        let is_last = self.before.family_counts()[digit.family()] == 2;
        let lower = digit.get().min(10 - digit.get());
        (is_last && self.before.live_count() > 2).then_some([lower, 10 - lower])
    }
}

impl Play {
    /// The digit that each cell holds or once held. A cell that started empty has none.
    pub fn written_digits(&self) -> Vec<Option<Digit>> {
        let history = self.game().history();
        let columns = history.start().columns();
        let mut written = history.start().cells().to_vec();
        for_each_step(history, &mut |before, step| match step {
            Step::Add => written.extend(before.board().cells().iter().filter(|it| it.is_some())),
            Step::Pair(pair) => {
                for row in before.rows_lost_to(pair).into_iter().rev() {
                    written.drain(row * columns..written.len().min((row + 1) * columns));
                }
            }
        });
        written
    }

    /// The pairs cleared so far, in order. There are none to draw where rows go.
    pub fn cleared_pairs(&self) -> Vec<Pairing> {
        let history = self.game().history();
        let mut pairs = Vec::new();
        for_each_step(history, &mut |before, step| match step {
            Step::Pair(pair) if !before.rules().rows_go => {
                pairs.extend(Pairing::on(history.rules(), before.board(), pair));
            }
            _ => {}
        });
        pairs
    }

    /// The open pair of a winning `route` that is easiest to see.
    pub fn pair_to_try(&self, route: &Route) -> Option<Pairing> {
        let position = self.game().position();
        // Where moves commute, any of a route's pairs may be taken first.
        let steps = if position.rules().rows_go {
            1
        } else {
            usize::MAX
        };
        let is_on_route =
            |&pair: &Pair| route.0.iter().take(steps).any(|&it| it == Step::Pair(pair));
        let pair = position.pairs().filter(is_on_route).min_by_key(|&pair| {
            let [first, second] = pair.cells();
            let wraps = second % position.board().columns() < first % position.board().columns();
            (wraps, second - first)
        })?;
        Pairing::in_game(self.game(), pair).ok()
    }

    /// The pair that a hint or a review points at.
    pub fn marked_pair(&self) -> Option<Pair> {
        match self.hint() {
            Some(Hint::Pair { pairing, .. }) => Some(pairing.pair),
            _ => self.fatal_pair(),
        }
    }

    pub(super) fn fatal_pair(&self) -> Option<Pair> {
        match self.marks.fatal? {
            Step::Pair(pair) => Some(pair),
            Step::Add => None,
        }
    }

    /// The cursor, and the furthest cell that should be in view with it.
    pub fn cells_to_show(&self) -> [usize; 2] {
        let cursor = self.cursor();
        let other = match (self.marked_pair().map(Pair::cells), self.feedback()) {
            (Some([near, far] | [far, near]), _) if near == cursor => far,
            (_, Feedback::Added { from }) if from == cursor => {
                self.game().board().cells().len() - 1
            }
            _ => cursor,
        };
        [cursor, other]
    }

    /// Whether the digits just refused follow each other round a row's end, if the turned board
    /// is read as it lies on screen.
    pub fn tried_upright_wrap(&self, grid: Grid) -> bool {
        let board = self.game().board();
        let (Feedback::Refused { digits, refusal }, Some(second)) =
            (self.feedback(), self.selected())
        else {
            return false;
        };
        if refusal != Refusal::NotInLine || grid.orientation == Orientation::Upright {
            return false;
        }
        let places = || board.live().map(|index| (grid.place(index), index));
        let here = grid.place(second);
        let before = places().filter(|it| it.0 < here).max();
        let after = places().filter(|it| it.0 > here).min();
        [before, after].into_iter().flatten().any(|(place, index)| {
            let is_out_of_line =
                Pairing::in_game(self.game(), Pair::new(index, second)) == Err(refusal);
            place.0 != here.0 && board.digit(index) == Some(digits[0]) && is_out_of_line
        })
    }
}

/// Visits each step played, with the position before it.
fn for_each_step(history: &History, visit: &mut dyn FnMut(&Position, Step)) {
    let mut position = history.origin().clone();
    for &step in history.played() {
        visit(&position, step);
        // A history holds only legal steps.
        _ = position.play(step);
    }
}
