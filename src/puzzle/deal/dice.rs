//! Randomness that is the same on every platform and in every release.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::puzzle::{Dealer, Difficulty, Size};

/// SplitMix64. A deal rolls some hundred thousand times, and ChaCha is too slow for that in a page
/// built for size, so ChaCha only turns a puzzle's identity into the first state.
pub struct Dice(u64);

impl Dice {
    pub fn new(dealer: Dealer, seed: &str, size: Size, difficulty: Difficulty) -> Self {
        let mut key = [0; 32];
        key[0] = size as u8;
        key[1] = difficulty as u8;
        key[2] = dealer as u8;
        // No seed holds a zero byte, so a short last chunk needs no padding to be unambiguous.
        for chunk in seed.as_bytes().chunks(16) {
            for (slot, byte) in key[16..].iter_mut().zip(chunk) {
                *slot ^= byte;
            }
            ChaCha8Rng::from_seed(key).fill_bytes(&mut key);
        }
        Self(ChaCha8Rng::from_seed(key).next_u64())
    }

    /// A number from 0 up to, but not including, `bound`.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((bits >> 32) * bound as u64) >> 32) as usize
    }

    pub fn shuffle(&mut self, items: &mut [u8]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
