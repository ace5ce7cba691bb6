use crate::puzzle::{Position, Step, can_match};

const TOUCHING_PAIR: u32 = 1;
const DISTANT_PAIR: u32 = 4;
const ROW: u32 = 10;
const CLEARED_BOARD: u32 = 150;

/// What `step` scores on stage 1: the pair, the rows that go and a cleared board.
/// An Add and an illegal step score nothing.
pub fn points(before: &Position, step: Step) -> u32 {
    let Step::Pair(pair) = step else {
        return 0;
    };
    let board = before.board();
    let [first, second] = pair.cells();
    let Ok(line) = can_match(before.rules().pairing, board, first, second) else {
        return 0;
    };
    let touches = line.next(first, board.columns()) == Some(second);
    let for_pair = if touches { TOUCHING_PAIR } else { DISTANT_PAIR };
    let for_rows = ROW * before.rows_lost_to(pair).len() as u32;
    let for_board = CLEARED_BOARD * u32::from(board.live_count() == 2);
    for_pair + for_rows + for_board
}
