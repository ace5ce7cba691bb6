//! Measures a dealt board from the rules alone. It shares no code with the dealer, so it can judge it.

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

/// Plays a board with no Add, leaving the choice among the legal pairs to its caller.
pub struct Playout {
    live: u128,
    /// Every two cells of one family, whether or not they see each other yet.
    prospects: Vec<Prospect>,
}

#[derive(Clone, Copy)]
struct Prospect {
    ends: u128,
    between: u128,
}

impl Playout {
    /// `None` for a board of more than 128 cells, which no deal is.
    pub fn new(board: &Board) -> Option<Self> {
        if board.cells().len() > u128::BITS as usize {
            return None;
        }
        let prospect = |pair: Pair| {
            let mut cells = vec![None; board.cells().len()];
            for cell in pair.cells() {
                cells[cell] = board.digit(cell);
            }
            let alone = Board::new(cells, board.columns()).ok()?;
            Some(Prospect {
                ends: mask(pair.cells().into_iter()),
                between: mask(cells_between(&alone, pair)?),
            })
        };
        let pairs = board
            .live()
            .flat_map(|a| (0..a).map(move |b| Pair::new(a, b)));
        Some(Self {
            live: mask(board.live()),
            prospects: pairs.filter_map(prospect).collect(),
        })
    }

    /// Whether the game is won. `choose` is told how many pairs are legal, and picks one by its
    /// index in the order of their second cells, then their first.
    pub fn wins(&self, mut choose: impl FnMut(usize) -> usize) -> bool {
        let mut live = self.live;
        let mut prospects = self.prospects.clone();
        let mut legal = Vec::new();
        loop {
            legal.clear();
            prospects.retain(|&Prospect { ends, between }| {
                if live & (ends | between) == ends {
                    legal.push(ends);
                }
                live & ends == ends
            });
            if legal.is_empty() {
                return live == 0;
            }
            live ^= legal[choose(legal.len())];
        }
    }
}

/// The cells that a pair passes over, or `None` if it is not legal.
fn cells_between(board: &Board, pair: Pair) -> Option<impl Iterator<Item = usize> + use<>> {
    let [first, second] = pair.cells();
    let line = can_match(Rules::MATCH, board, first, second).ok()?;
    let columns = board.columns();
    let next = move |&cell: &usize| line.next(cell, columns);
    Some(std::iter::successors(next(&first), next).take_while(move |&cell| cell < second))
}

fn mask(cells: impl Iterator<Item = usize>) -> u128 {
    cells.map(|cell| 1 << cell).sum()
}
