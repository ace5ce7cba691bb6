//! What the screen shows of each cell, as plain values that are cheap to compare.

mod marks;

use super::{Hint, Play, Role, Shape};
use crate::{
    layout::Grid,
    puzzle::{Digit, Pair},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellState {
    pub digit: Option<Digit>,
    /// The digit that it held, for a player who likes to see it. [`cell_states`] gives none.
    pub crossed_out: Option<Digit>,
    /// Row and column on screen, from 0.
    pub place: (usize, usize),
    pub is_selected: bool,
    pub is_cursor: bool,
    pub is_hinted: bool,
    /// Its digit is in the way of a pair.
    pub is_blocking: bool,
    /// It is left over in a deadlock, or would be after the losing pair.
    pub is_stranded: bool,
    /// It belongs to a pair that loses.
    pub is_fatal: bool,
}

/// One state for each cell of the board, in reading order.
pub fn cell_states(play: &Play, grid: Grid) -> impl Iterator<Item = CellState> {
    let hinted = match play.hint() {
        Some(Hint::Pair { pairing, .. }) => Some(pairing.pair),
        _ => None,
    };
    let rings: Vec<_> = play.shapes().into_iter().filter_map(Shape::ring).collect();
    let (game, fatal) = (play.game(), play.fatal_pair());
    let holds = |pair: Option<Pair>, index| pair.is_some_and(|pair| pair.cells().contains(&index));
    let cells = game.board().cells().iter().enumerate();
    cells.map(move |(index, &digit)| CellState {
        digit,
        crossed_out: None,
        place: grid.place(index),
        is_selected: play.selected() == Some(index),
        is_cursor: play.cursor() == index,
        is_hinted: holds(hinted, index) || play.marks.digit_hint == Some(index),
        is_blocking: rings.contains(&(index, Role::Blocking)),
        is_stranded: rings.contains(&(index, Role::Stranded)),
        is_fatal: holds(fatal, index),
    })
}
