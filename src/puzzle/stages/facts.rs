//! What can be said of a position of Stages, and of a route from it, with no search.

use super::origins::Origins;
use crate::puzzle::solve::pairs_before_add;
use crate::puzzle::{Board, Digit, Line, Pair, Position, Rules, Step, can_match, replay};
use crate::{order, puzzle::coach::in_the_way};

/// The families with an odd number of digits, which no pair can change.
pub(crate) fn odd_families(board: &Board) -> Vec<usize> {
    let counts = board.family_counts();
    (0..counts.len())
        .filter(|&it| counts[it] % 2 == 1)
        .collect()
}

/// Whether the families of three or more digits read the same both ways. An Add then clears them,
/// in reading order from the seam outward.
pub(crate) fn is_mirrored(digits: impl Iterator<Item = Digit>) -> bool {
    let families: Vec<_> = digits.map(Digit::family).collect();
    families.len() >= 3 && families.iter().eq(families.iter().rev())
}

/// The cells of the digits that the first Add of `route` copies.
pub(crate) fn left_for_add(position: &Position, route: &[Step]) -> Option<Vec<usize>> {
    let add = route.iter().position(|&step| step == Step::Add)?;
    let origins = Origins::through(position, &route[..add]);
    Some(origins.left().map(|it| it.cell).collect())
}

/// The pairs in which `route`, which begins with Add, clears a copy with an older digit. Cells are
/// those of the board just after the Add, and the pairs that are legal there come first.
pub(crate) fn meetings(position: &Position, route: &[Step]) -> Vec<Pair> {
    let (Some((Step::Add, rest)), Ok(after)) = (route.split_first(), position.after(&[Step::Add]))
    else {
        return Vec::new();
    };
    let seam = position.board().cells().len();
    let mut pairs = played_before_add(&after, rest);
    pairs.retain(|pair| pair.cells()[0] < seam && pair.cells()[1] >= seam);
    order::sort_by_key(&mut pairs, |&pair| !is_legal(after.board(), pair));
    pairs
}

/// A later pair of `route` that is legal after the first only because a row goes with that.
pub(crate) fn opened_by_row(position: &Position, route: &[Step]) -> Option<Pair> {
    let first = route.get(..1).filter(|it| it[0] != Step::Add)?;
    let (rows_kept, rows_gone) = (
        replay(Rules::MATCH, position.board(), first).ok()?,
        position.after(first).ok()?,
    );
    let moved = Origins::through(position, first);
    played_before_add(position, route)
        .into_iter()
        .find(|&pair| {
            let is_opened = |moved| is_legal(rows_gone.board(), moved);
            !is_legal(&rows_kept, pair) && moved.follow(pair).is_some_and(is_opened)
        })
}

/// A pair of `route` that shares a diagonal, and no longer does once a row has gone with `pair`.
pub(crate) fn parted_by_row(position: &Position, pair: Pair, route: &[Step]) -> Option<Pair> {
    let step = [Step::Pair(pair)];
    let (after, moved) = (
        position.after(&step).ok()?,
        Origins::through(position, &step),
    );
    let is_straight = |board, pair| in_the_way(Rules::MATCH, board, pair).0 != Line::Reading;
    played_before_add(position, route).into_iter().find(|&it| {
        let is_parted = |it| !is_straight(after.board(), it) && !is_legal(after.board(), it);
        is_straight(position.board(), it) && moved.follow(it).is_some_and(is_parted)
    })
}

/// The pairs of `route` up to its first Add, as cells of `position`.
fn played_before_add(position: &Position, route: &[Step]) -> Vec<Pair> {
    let origins = Origins::through(position, &route[..pairs_before_add(route).count()]);
    (origins.pairs.iter())
        .map(|[a, b]| Pair::new(a.cell, b.cell))
        .collect()
}

fn is_legal(board: &Board, pair: Pair) -> bool {
    let [first, second] = pair.cells();
    can_match(Rules::MATCH, board, first, second).is_ok()
}
