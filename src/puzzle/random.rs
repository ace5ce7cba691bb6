//! Random numbers that are the same on every platform and in every release.

/// SplitMix64. Every shared link depends on its sequence: `tests/golden.rs` holds it still.
#[derive(Default)]
pub struct Random(u64);

impl Random {
    pub fn seeded(seed: u64) -> Self {
        Self(seed)
    }

    pub fn next(&mut self) -> u64 {
        let bits = self.advance();
        bits ^ (bits >> 31)
    }

    /// A number from 0 up to, but not including, `bound`. It takes the high bits, which do without
    /// the last mixing of [`Self::next`].
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.advance() >> 32) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    // A deal draws some hundred thousand numbers, in a page that is built for size.
    #[inline(always)]
    fn advance(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb)
    }
}
