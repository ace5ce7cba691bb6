//! Model players for games in which the board changes shape, which a `Playout` cannot follow.

use number_match::puzzle::{Board, Pair, Rules, grade::visibility, legal_pairs};
use rand_chacha::{ChaCha8Rng, rand_core::Rng};

/// The casual player's choice: a legal pair at random, by how easily it is seen.
pub fn casual(board: &Board, random: &mut ChaCha8Rng) -> Option<Pair> {
    let tickets: Vec<_> = legal_pairs(Rules::MATCH, board)
        .flat_map(|pair| std::iter::repeat_n(pair, visibility(board, pair)))
        .collect();
    let drawn = (random.next_u32() as usize).checked_rem(tickets.len())?;
    Some(tickets[drawn])
}
