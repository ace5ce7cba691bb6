//! What the screen shows of each cell, as plain values that are cheap to compare.

use super::{Feedback, Hint, Play};
use crate::{
    game::State,
    layout::Grid,
    puzzle::{Adding, Digit, Refusal},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub digit: Option<Digit>,
    /// Row and column on screen, from 0.
    pub place: (usize, usize),
    pub is_selected: bool,
    pub is_cursor: bool,
    pub is_hinted: bool,
    /// Its digit is in the way of the pair just tried.
    pub is_blocking: bool,
    /// It is left over in a deadlock.
    pub is_stranded: bool,
}

/// One view for each cell of the board, in reading order.
pub fn cell_views(play: &Play, grid: Grid) -> impl Iterator<Item = CellView> {
    let game = play.game();
    let hinted = match play.hint() {
        Some(Hint::Pair { pairing, .. }) => Some(pairing.pair.cells()),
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
    game.board()
        .cells()
        .iter()
        .enumerate()
        .map(move |(index, &digit)| CellView {
            digit,
            place: grid.place(index),
            is_selected: play.selected() == Some(index),
            is_cursor: play.cursor() == index,
            is_hinted: hinted.is_some_and(|cells| cells.contains(&index)),
            is_blocking: blocker == Some(index),
            is_stranded: is_deadlock && digit.is_some(),
        })
}
