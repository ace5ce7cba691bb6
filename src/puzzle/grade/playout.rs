//! Model players, and the games without Add that they play. No data from people backs them.

use super::cells_between;
use crate::puzzle::{Board, Line, Pair, Rules, can_match};

/// A way to choose among the legal pairs. Ties are broken at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Any pair.
    Careless,
    /// A pair at random, weighted by its [`visibility`].
    Casual,
    /// A pair of the digit that has the fewest partners in sight.
    Careful,
    /// The pair that leaves the most legal pairs.
    Strong,
}

/// How easily a pair is seen: 4 in a row, 3 in a column, 1 on a diagonal or round a row's end, and
/// twice that if its cells touch. A row's end touches the next row's start. 0 if it is not legal.
pub fn visibility(board: &Board, pair: Pair) -> usize {
    let [first, second] = pair.cells();
    let columns = board.columns();
    let Ok(line) = can_match(Rules::MATCH, board, first, second) else {
        return 0;
    };
    let weight = match line {
        Line::Reading if first / columns == second / columns => 4,
        Line::Column => 3,
        _ => 1,
    };
    let touch = line.next(first, columns) == Some(second);
    if touch { 2 * weight } else { weight }
}

/// Plays a board with no Add.
pub struct Playout {
    live: u128,
    /// Every two cells of one family, whether or not they see each other yet.
    prospects: Vec<Prospect>,
}

#[derive(Clone, Copy)]
struct Prospect {
    ends: u128,
    between: u128,
    visibility: usize,
}

/// A game at the point of choosing a pair.
struct Turn<'a> {
    live: u128,
    prospects: &'a [Prospect],
    legal: &'a [Prospect],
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
                visibility: visibility(&alone, pair),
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
        self.play(|turn| choose(turn.legal.len()))
    }

    /// Whether a model player wins one game. `below` gives a random number under its argument.
    pub fn is_won_by(&self, player: Player, mut below: impl FnMut(usize) -> usize) -> bool {
        let mut tickets = Vec::new();
        self.play(|turn| {
            tickets.clear();
            for (index, weight) in turn.weights(player).into_iter().enumerate() {
                tickets.extend(std::iter::repeat_n(index, weight));
            }
            tickets[below(tickets.len())]
        })
    }

    fn play(&self, mut choose: impl FnMut(Turn) -> usize) -> bool {
        let mut live = self.live;
        let mut prospects = self.prospects.clone();
        let mut legal = Vec::new();
        loop {
            legal.clear();
            prospects.retain(|prospect| {
                if prospect.is_legal(live) {
                    legal.push(*prospect);
                }
                live & prospect.ends == prospect.ends
            });
            if legal.is_empty() {
                return live == 0;
            }
            let chosen = choose(Turn {
                live,
                prospects: &prospects,
                legal: &legal,
            });
            live ^= legal[chosen].ends;
        }
    }
}

impl Prospect {
    fn is_legal(&self, live: u128) -> bool {
        live & (self.ends | self.between) == self.ends
    }

    fn cells(&self) -> [usize; 2] {
        [self.ends.trailing_zeros(), self.ends.ilog2()].map(|cell| cell as usize)
    }
}

impl Turn<'_> {
    /// The odds that the player gives each legal pair.
    fn weights(&self, player: Player) -> Vec<usize> {
        match player {
            Player::Careless => vec![1; self.legal.len()],
            Player::Casual => self.legal.iter().map(|pair| pair.visibility).collect(),
            Player::Careful => self.ends_with_fewest_partners(),
            Player::Strong => {
                let left = self.pairs_left();
                let most = left.iter().max();
                left.iter().map(|n| usize::from(Some(n) == most)).collect()
            }
        }
    }

    /// For each legal pair, how many of its two digits are among those with the fewest partners.
    fn ends_with_fewest_partners(&self) -> Vec<usize> {
        let mut partners = [0_u8; u128::BITS as usize];
        let ends = || self.legal.iter().map(Prospect::cells);
        for cell in ends().flatten() {
            partners[cell] += 1;
        }
        let fewest = ends().flatten().map(|cell| partners[cell]).min();
        let has_fewest = |&cell: &usize| Some(partners[cell]) == fewest;
        ends()
            .map(|cells| cells.into_iter().filter(has_fewest).count())
            .collect()
    }

    /// For each legal pair, how many pairs are legal once it is cleared.
    fn pairs_left(&self) -> Vec<usize> {
        let is_near = |prospect: &&Prospect| (self.live & prospect.between).count_ones() <= 2;
        let near: Vec<_> = self.prospects.iter().filter(is_near).collect();
        let left = |pair: &Prospect| {
            let live = self.live ^ pair.ends;
            near.iter().filter(|other| other.is_legal(live)).count()
        };
        self.legal.iter().map(left).collect()
    }
}

fn mask(cells: impl Iterator<Item = usize>) -> u128 {
    cells.map(|cell| 1 << cell).sum()
}
