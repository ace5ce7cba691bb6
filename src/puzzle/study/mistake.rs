//! Brings a player's mistake back as a study.

use super::{Choices, MIN_DIGITS};
use crate::puzzle::{Board, Pair, Route, Rules, Step, can_match};

/// How many positions are searched.
const MAX_TRIES: usize = 400;

/// A study in which `fatal` is still legal and still loses: `before`, less some pairs of `winning`.
///
/// Taking out pairs of a win leaves a win. So the route is played as far as it goes without the cells
/// of `fatal`, which cannot save that pair, and then pairs are put back until the rest is a study.
/// Empty rows above and below are dropped, so cells may have other indices. `None` if no study is found.
pub fn study_from_mistake(before: &Board, fatal: Pair, winning: &Route) -> Option<Board> {
    let (core, cleared) = play_around(fatal, before, winning);
    let judge = |board: Board| {
        let choices = Choices::on(&board).filter(|choices| choices.losing.contains(&fatal))?;
        Some(Candidate::new(board, &choices))
    };
    let mut waiting: Vec<_> = [core, before.clone()]
        .into_iter()
        .filter_map(judge)
        .collect();
    let mut tried = Vec::new();
    loop {
        let best = (0..waiting.len()).max_by_key(|&index| waiting[index].merit())?;
        let Candidate {
            board, is_study, ..
        } = waiting.swap_remove(best);
        if is_study {
            return without_outer_rows(&board);
        }
        for &pair in cleared.iter().rev().take(MAX_TRIES - tried.len()) {
            let larger = with_pair(&board, pair, before)?;
            if larger != board && !tried.contains(&larger) {
                tried.push(larger.clone());
                waiting.extend(judge(larger));
            }
        }
    }
}

struct Candidate {
    board: Board,
    is_study: bool,
    /// Its losing pairs, less its winning ones.
    lead: isize,
}

impl Candidate {
    fn new(board: Board, choices: &Choices) -> Self {
        Self {
            is_study: board.live_count() >= MIN_DIGITS && choices.suit_a_study(),
            lead: choices.losing.len() as isize - choices.winning.len() as isize,
            board,
        }
    }

    fn merit(&self) -> (bool, isize, isize) {
        (
            self.is_study,
            self.lead,
            -(self.board.live_count() as isize),
        )
    }
}

/// Plays each pair of the route that is legal in its turn and leaves `fatal` alone, and lists them.
fn play_around(fatal: Pair, before: &Board, route: &Route) -> (Board, Vec<Pair>) {
    let (mut board, mut cleared) = (before.clone(), Vec::new());
    for &step in &route.0 {
        if let Step::Pair(pair) = step
            && let [first, second] = pair.cells()
            && !fatal.cells().contains(&first)
            && !fatal.cells().contains(&second)
            && can_match(Rules::MATCH, &board, first, second).is_ok()
        {
            board.clear(pair);
            cleared.push(pair);
        }
    }
    (board, cleared)
}

fn with_pair(board: &Board, pair: Pair, before: &Board) -> Option<Board> {
    let mut cells = board.cells().to_vec();
    for cell in pair.cells() {
        cells[cell] = before.digit(cell);
    }
    Board::new(cells, board.columns()).ok()
}

/// Empty rows between digits stay, because diagonals pass through them.
fn without_outer_rows(board: &Board) -> Option<Board> {
    let columns = board.columns();
    let start = board.live().next()? / columns * columns;
    let end = (board.live().last()? + 1).next_multiple_of(columns);
    let cells = &board.cells()[start..end.min(board.cells().len())];
    Board::new(cells.to_vec(), columns).ok()
}
