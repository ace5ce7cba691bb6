//! What to play in place of a losing pair.

use super::loss::Loss;
use crate::puzzle::solve::pairs_before_add;
use crate::puzzle::{Board, Line, Pair, Rules, Step};

/// A part of a win that puts one digit of a losing pair to its right use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rescue {
    /// A digit that the losing pair leaves stuck.
    pub danger: usize,
    /// The pair that takes that one digit.
    pub goal: Pair,
    /// The pairs that open the line of `goal`, in an order that is legal, and then `goal`.
    pub pairs: Vec<Pair>,
}

impl Rescue {
    /// `win` clears `board` with no Add, where moves commute. The shorter way is preferred, after
    /// one that serves a digit which the flaw names.
    pub fn from(
        rules: Rules,
        board: &Board,
        losing: Pair,
        loss: &Loss,
        win: &[Step],
    ) -> Option<Self> {
        let win: Vec<_> = pairs_before_add(win).collect();
        let named = loss.flaw.cells(board);
        let rescue_of = |taken| {
            let goal = *win.iter().find(|pair| pair.cells().contains(&taken))?;
            let served = (goal.cells().into_iter()).find(|&it| it != taken && named.contains(&it));
            let rescue = Self {
                danger: served.or(loss.stuck.first().copied())?,
                goal,
                pairs: leading_to(rules, board, goal, &win),
            };
            // A way that takes the pair's other digit first has mended the slip by then.
            let takes = |pair: &&Pair| pair.cells().iter().any(|it| losing.cells().contains(it));
            let is_direct = rescue.pairs.iter().filter(takes).count() == 1;
            is_direct.then_some(((served.is_none(), rescue.pairs.len()), rescue))
        };
        let rescues = losing.cells().into_iter().filter_map(rescue_of);
        Some(rescues.min_by_key(|&(rank, _)| rank)?.1)
    }
}

/// The pairs of `win` without which `goal` is not legal, and `goal`, in the order of `win`.
fn leading_to(rules: Rules, board: &Board, goal: Pair, win: &[Pair]) -> Vec<Pair> {
    let mut wanted = goal.cells().to_vec();
    let mut pairs = Vec::new();
    for &pair in win.iter().rev() {
        if pair.cells().iter().any(|cell| wanted.contains(cell)) {
            wanted.extend(in_the_way(rules, board, pair).1);
            pairs.push(pair);
        }
    }
    pairs.reverse();
    pairs
}

/// The line on which two cells would have to meet, and the digits between them on it.
pub(crate) fn in_the_way(rules: Rules, board: &Board, pair: Pair) -> (Line, Vec<usize>) {
    let line = Line::straight(rules, pair, board.columns()).unwrap_or(Line::Reading);
    (line, line.digits_between(pair, board).collect())
}
