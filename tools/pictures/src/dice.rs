//! Seeded chance, which can be rolled through a shared reference.

use std::{cell::RefCell, ops::Range};

pub struct Dice(RefCell<fastrand::Rng>);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(RefCell::new(fastrand::Rng::with_seed(seed)))
    }

    pub fn between(&self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.borrow_mut().f32()
    }

    pub fn around(&self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn chance(&self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn within(&self, range: Range<usize>) -> usize {
        self.0
            .borrow_mut()
            .u64(range.start as u64..range.end as u64) as usize
    }

    pub fn pick<'a, T>(&self, items: &'a [T]) -> &'a T {
        &items[self.within(0..items.len())]
    }

    pub fn shuffle<T>(&self, items: &mut [T]) {
        self.0.borrow_mut().shuffle(items);
    }
}
