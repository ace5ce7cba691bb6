//! Plays every line of a board, with nothing but the rules.

use std::collections::HashMap;

use number_match::puzzle::{Board, Pair, Rules, Step, legal_pairs, replay};

#[derive(Default)]
pub struct BruteForce(HashMap<String, f64>);

impl BruteForce {
    /// The chance of winning by choosing uniformly among the legal pairs: 0 only if there is no win.
    pub fn chance(&mut self, board: &Board) -> f64 {
        if board.is_cleared() {
            return 1.0;
        }
        if let Some(&chance) = self.0.get(&board.to_digits()) {
            return chance;
        }
        let pairs = pairs(board);
        let share = |&pair| self.chance(&after(board, pair)) / pairs.len() as f64;
        let chance = pairs.iter().map(share).sum();
        self.0.insert(board.to_digits(), chance);
        chance
    }

    pub fn losing_pairs(&mut self, board: &Board) -> Vec<Pair> {
        let mut pairs = pairs(board);
        pairs.retain(|&pair| self.chance(&after(board, pair)) == 0.0);
        pairs
    }

    pub fn is_study(&mut self, board: &Board) -> bool {
        let legal = pairs(board).len();
        (8..=24).contains(&board.live_count())
            && self.chance(board) > 0.0
            && legal >= 3
            && 2 * self.losing_pairs(board).len() >= legal
    }
}

pub fn pairs(board: &Board) -> Vec<Pair> {
    let mut pairs: Vec<_> = legal_pairs(Rules::MATCH, board).collect();
    pairs.sort();
    pairs
}

pub fn after(board: &Board, pair: Pair) -> Board {
    replay(Rules::MATCH, board, &[Step::Pair(pair)]).unwrap()
}
