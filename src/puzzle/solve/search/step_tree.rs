//! The steps that led to a beam's positions, with common beginnings stored once.

use crate::puzzle::{Pair, Step};

/// A place in a [`StepTree`]. The default is the position that the search began from.
#[derive(Clone, Copy, Default)]
pub struct Mark(u32);

#[derive(Default)]
pub struct StepTree {
    /// The place before, and the cells cleared: `None` for Add.
    links: Vec<(Mark, Option<[u16; 2]>)>,
}

impl StepTree {
    const MAX_STEPS: usize = 1 << 20;

    pub fn has_room_for(&self, steps: usize) -> bool {
        self.links.len() + steps <= Self::MAX_STEPS
    }

    pub fn extend(&mut self, from: Mark, pair: Option<[u16; 2]>) -> Mark {
        self.links.push((from, pair));
        Mark(self.links.len() as u32)
    }

    pub fn route_to(&self, mut mark: Mark) -> Vec<Step> {
        let mut route = Vec::new();
        while let Some(link) = mark.0.checked_sub(1) {
            let (before, pair) = self.links[link as usize];
            route.push(pair.map_or(Step::Add, |[a, b]| {
                Step::Pair(Pair::new(a.into(), b.into()))
            }));
            mark = before;
        }
        route.reverse();
        route
    }
}
