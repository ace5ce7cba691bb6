//! Measures a dealt board from the rules alone. It shares no code with the dealer, so it can judge it.

mod playout;

pub use self::playout::{Player, Playout, visibility};
use super::{Board, Digit, Pair, Rules, Step, apply, can_match, legal_pairs};

/// The depth of each pair of a route without Add: 1 plus the greatest depth among the pairs with a
/// cell between its ends, on the line that it uses. `None` if a step is not a legal pair.
pub fn depths(start: &Board, steps: &[Step]) -> Option<Vec<usize>> {
    let mut board = start.clone();
    let mut depth_at = vec![0; board.cells().len()];
    let depth_of = |&step: &Step| {
        let Step::Pair(pair) = step else { return None };
        let passed = cells_between(&board, pair)?.map(|cell| depth_at[cell]);
        let depth = 1 + passed.max().unwrap_or(0);
        for cell in pair.cells() {
            depth_at[cell] = depth;
        }
        apply(Rules::MATCH, &mut board, step).ok()?;
        Some(depth)
    };
    steps.iter().map(depth_of).collect()
}

/// Whether pairs that follow each other in reading order clear the board. Their order does not matter.
pub fn reading_order_clears(start: &Board) -> bool {
    let mut board = start.clone();
    loop {
        let follows = |pair: &Pair| {
            let [first, second] = pair.cells();
            (first + 1..second).all(|cell| board.digit(cell).is_none())
        };
        let Some(pair) = legal_pairs(Rules::MATCH, &board).find(follows) else {
            return board.is_cleared();
        };
        board.clear(pair);
    }
}

/// All five families, none on more than 40% of the digits, and none five times running in reading order.
pub fn looks_varied(board: &Board) -> bool {
    let families: Vec<_> = board
        .cells()
        .iter()
        .flatten()
        .map(|digit| digit.family())
        .collect();
    let has_fair_share = |family| {
        let count = families.iter().filter(|&&other| other == family).count();
        count > 0 && 100 * count <= 40 * families.len()
    };
    (0..Digit::FAMILIES).all(has_fair_share)
        && families.chunk_by(|a, b| a == b).all(|run| run.len() <= 4)
}

/// Whether any two neighbouring rows hold at least four families, and none on more than eight cells.
pub fn rows_are_mixed(board: &Board) -> bool {
    let rows: Vec<_> = board.cells().chunks(board.columns()).collect();
    rows.windows(2).all(|two_rows| {
        let mut counts = [0; Digit::FAMILIES];
        for digit in two_rows.iter().copied().flatten().flatten() {
            counts[digit.family()] += 1;
        }
        let present = counts.iter().filter(|&&count| count > 0).count();
        present >= 4 && counts.iter().all(|&count| count <= 8)
    })
}

/// How many digits pair with the next one in reading order. Of random digits, about a fifth do.
pub fn neighbours_that_pair(board: &Board) -> usize {
    let digits: Vec<_> = board.cells().iter().flatten().collect();
    let pair = |two: &&[&Digit]| Rules::MATCH.digits_pair(*two[0], *two[1]);
    digits.windows(2).filter(pair).count()
}

/// The cells that a pair passes over, or `None` if it is not legal.
fn cells_between(board: &Board, pair: Pair) -> Option<impl Iterator<Item = usize> + use<>> {
    let [first, second] = pair.cells();
    let line = can_match(Rules::MATCH, board, first, second).ok()?;
    let columns = board.columns();
    let next = move |&cell: &usize| line.next(cell, columns);
    Some(std::iter::successors(next(&first), next).take_while(move |&cell| cell < second))
}
