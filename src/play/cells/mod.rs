//! What the screen shows of each cell, as plain values that are cheap to compare.

mod marks;

use super::{Feedback, Hint, Play};
use crate::{
    game::State,
    layout::Grid,
    puzzle::{Adding, Digit, Pair, Refusal},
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
    /// Its digit is in the way of the pair just tried.
    pub is_blocking: bool,
    /// It is left over in a deadlock, or would be after the losing pair.
    pub is_stranded: bool,
    /// It belongs to a pair that loses.
    pub is_fatal: bool,
}

/// One state for each cell of the board, in reading order.
pub fn cell_states(play: &Play, grid: Grid) -> impl Iterator<Item = CellState> {
    let game = play.game();
    let hinted = match play.hint() {
        Some(Hint::Pair { pairing, .. }) => Some(pairing.pair),
        _ => None,
    };
    let blocker = match play.feedback() {
        Feedback::Refused {
            refusal: Refusal::Blocked(index),
            ..
        } => Some(index),
        _ => None,
    };
    let is_deadlock =
        game.position().rules().adding == Adding::Never && game.state() == State::Stuck;
    let holds = |pair: Option<Pair>, index| pair.is_some_and(|pair| pair.cells().contains(&index));
    let cells = game.board().cells().iter().enumerate();
    cells.map(move |(index, &digit)| CellState {
        digit,
        crossed_out: None,
        place: grid.place(index),
        is_selected: play.selected() == Some(index),
        is_cursor: play.cursor() == index,
        is_hinted: holds(hinted, index),
        is_blocking: blocker == Some(index),
        is_stranded: digit.is_some() && (is_deadlock || play.marks.stuck.contains(&index)),
        is_fatal: holds(play.marks.fatal, index),
    })
}
