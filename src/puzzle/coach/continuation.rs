//! The best play that can be found cheaply in a lost position, to show what is left even then.

use crate::puzzle::random::Random;
use crate::puzzle::{Board, Pair, Rules, can_match, legal_pairs};

/// Cells looked at in all: some milliseconds.
const BUDGET: usize = 60_000;
const TRIES_PER_DIGIT: usize = 8;

/// Pairs played up to a dead end.
pub struct Continuation {
    pub pairs: Vec<Pair>,
    pub end: Board,
}

impl Continuation {
    /// Starts from `guide`, then drops a pair at random and plays on, keeping whatever is no worse.
    /// It prefers an end where one of `suspects` is left, and then the fewest digits.
    pub fn best(rules: Rules, board: &Board, guide: &[Pair], suspects: &[usize]) -> Self {
        let cost = |Self { end, .. }: &Self| {
            let all_gone = suspects.iter().all(|&cell| end.digit(cell).is_none());
            (all_gone, end.live_count())
        };
        let (random, mut budget) = (&mut Random::default(), BUDGET);
        let mut best = Self::play(rules, board, guide, random, &mut budget);
        for _ in 0..TRIES_PER_DIGIT * board.live_count() {
            if budget == 0 || best.pairs.is_empty() {
                break;
            }
            let mut guide = best.pairs.clone();
            for _ in 0..=random.below(guide.len().min(3)) {
                guide.remove(random.below(guide.len()));
            }
            let tried = Self::play(rules, board, &guide, random, &mut budget);
            if cost(&tried) <= cost(&best) {
                best = tried;
            }
        }
        best
    }

    /// Plays the first legal pair of `guide`, or else any, until none is left.
    fn play(
        rules: Rules,
        board: &Board,
        guide: &[Pair],
        random: &mut Random,
        budget: &mut usize,
    ) -> Self {
        let (mut end, mut pairs, mut guide) = (board.clone(), Vec::new(), guide.to_vec());
        loop {
            let is_legal = |pair: &Pair| {
                let [a, b] = pair.cells();
                can_match(rules, &end, a, b).is_ok()
            };
            let pair = if let Some(index) = guide.iter().position(is_legal) {
                guide.remove(index)
            } else {
                *budget = budget.saturating_sub(end.cells().len());
                let legal: Vec<_> = legal_pairs(rules, &end).collect();
                match legal.get(random.below(legal.len())) {
                    Some(&pair) => pair,
                    None => return Self { pairs, end },
                }
            };
            end.clear(pair);
            pairs.push(pair);
        }
    }
}
