use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::puzzle::Seed;

/// One stage's random numbers, the same on every platform and in every release.
pub struct Rolls(ChaCha8Rng);

impl Rolls {
    pub fn new(seed: &Seed, stage: u32) -> Self {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&stage.to_le_bytes());
        for byte in seed.as_str().bytes() {
            key[31] ^= byte;
            ChaCha8Rng::from_seed(key).fill_bytes(&mut key);
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }
}
