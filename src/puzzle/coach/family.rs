use crate::puzzle::{Board, Digit, Pair};

/// `None` for a cleared cell.
pub fn family_at(board: &Board, cell: usize) -> Option<usize> {
    board.digit(cell).map(Digit::family)
}

/// The cells that hold a digit of one of `families`.
pub fn members(board: &Board, families: &[usize]) -> Vec<usize> {
    let belongs = |&cell: &usize| family_at(board, cell).is_some_and(|it| families.contains(&it));
    board.live().filter(belongs).collect()
}

/// The cells of a family that has exactly two digits left.
pub fn last_two(board: &Board, family: usize) -> Option<Pair> {
    match members(board, &[family])[..] {
        [a, b] => Some(Pair::new(a, b)),
        _ => None,
    }
}

/// The board as it would be if the digits of every other family were gone.
pub fn alone(board: &Board, families: &[usize]) -> Board {
    let keep = |cell: &Option<Digit>| cell.filter(|digit| families.contains(&digit.family()));
    let cells = board.cells().iter().map(keep).collect();
    Board::new(cells, board.columns()).unwrap_or_else(|_| board.clone())
}
