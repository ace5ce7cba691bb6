//! Casual play: a pair is drawn by how easily it is seen, and an Add waits until none is left.

use super::rolls::Rolls;
use crate::puzzle::{COLUMNS, Line, Pair, Step, stages::packed::PackedBoard};

const ADDS: usize = 5;

/// Keeps its lists from game to game, since a deal plays hundreds.
#[derive(Default)]
pub struct CasualPlayer {
    pairs: Vec<(Pair, Line)>,
    steps: Vec<Step>,
    rows_seen: usize,
}

impl CasualPlayer {
    /// The work done in all games so far.
    pub fn rows_seen(&self) -> usize {
        self.rows_seen
    }

    /// Plays one game, and gives its steps if they clear the board.
    pub fn play(&mut self, start: &PackedBoard, rolls: &mut Rolls) -> Option<&[Step]> {
        let mut board = start.clone();
        let mut adds_left = ADDS;
        self.steps.clear();
        while !board.is_cleared() {
            self.rows_seen += board.rows();
            board.list_pairs(&mut self.pairs);
            if let Some(pair) = self.draw_pair(rolls) {
                board.clear(pair);
                self.steps.push(Step::Pair(pair));
            } else {
                adds_left = adds_left.checked_sub(1)?;
                board = board.after_add()?;
                self.steps.push(Step::Add);
            }
        }
        Some(&self.steps)
    }

    fn draw_pair(&self, rolls: &mut Rolls) -> Option<Pair> {
        let total = self.pairs.iter().map(weight).sum();
        let mut roll = rolls.below(total);
        for listed in &self.pairs {
            match roll.checked_sub(weight(listed)) {
                Some(rest) => roll = rest,
                None => return Some(listed.0),
            }
        }
        None
    }
}

/// 4 in a row, 3 in a column, 1 on a diagonal or round a row's end, and twice that if the cells touch.
fn weight(&(pair, line): &(Pair, Line)) -> usize {
    let [first, second] = pair.cells();
    let for_line = match line {
        Line::Reading if first / COLUMNS == second / COLUMNS => 4,
        Line::Column => 3,
        _ => 1,
    };
    let touches = line.next(first, COLUMNS) == Some(second);
    if touches { 2 * for_line } else { for_line }
}
