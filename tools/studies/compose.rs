//! Finds a board that fits a brief, by small changes to a random one.

use number_match::puzzle::{Board, COLUMNS, Digit};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::brief::{Brief, Lack};

const MAX_STARTS: usize = 200;
const CHANGES_PER_START: usize = 3000;

pub fn study(brief: &Brief, seed: u64) -> Option<Board> {
    let mut composer = Composer(ChaCha8Rng::seed_from_u64(seed));
    (0..MAX_STARTS).find_map(|_| composer.improve(brief))
}

struct Composer(ChaCha8Rng);

impl Composer {
    /// Keeps each change that leaves the board no worse.
    fn improve(&mut self, brief: &Brief) -> Option<Board> {
        let mut board = self.scatter(brief);
        let mut best = Lack::TidyWin;
        for _ in 0..CHANGES_PER_START {
            let changed = self.change(&board);
            match brief.lack(&changed, best) {
                Some(Lack::Nothing) => return Some(changed),
                Some(lack) if lack <= best => (board, best) = (changed, lack),
                _ => {}
            }
        }
        None
    }

    fn scatter(&mut self, brief: &Brief) -> Board {
        let mut cells = vec![None; brief.rows * COLUMNS - brief.digits];
        for _ in 0..brief.digits / 2 {
            for digit in self.pair_of_digits() {
                cells.insert(self.below(cells.len() + 1), digit);
            }
        }
        board_of(cells)
    }

    /// Gives two digits of one family another, or else swaps two cells.
    fn change(&mut self, board: &Board) -> Board {
        let mut cells = board.cells().to_vec();
        let [a, b] = [(); 2].map(|()| self.below(cells.len()));
        match (cells[a], cells[b]) {
            (Some(first), Some(second)) if a != b && first.family() == second.family() => {
                [cells[a], cells[b]] = self.pair_of_digits();
            }
            _ => cells.swap(a, b),
        }
        board_of(cells)
    }

    fn pair_of_digits(&mut self) -> [Option<Digit>; 2] {
        let value = 1 + self.below(9) as u8;
        [value, [value, 10 - value][self.below(2)]].map(Digit::new)
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

fn board_of(cells: Vec<Option<Digit>>) -> Board {
    Board::new(cells, COLUMNS).expect("a study has two to four rows")
}
