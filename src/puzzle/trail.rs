//! How each position of a search was reached.

use crate::puzzle::{Pair, Route, Step};

/// A [`Step`] in six bytes, since a search keeps a million.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ShortStep {
    Pair([u16; 2]),
    Add,
}

/// A position's last step, and where in the [`Trail`] the step before it is. The start has none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link(Option<(u32, ShortStep)>);

impl Link {
    pub const START: Self = Self(None);

    pub fn new(earlier: u32, step: Step) -> Self {
        let step = match step {
            Step::Pair(pair) => ShortStep::Pair(pair.cells().map(|cell| cell as u16)),
            Step::Add => ShortStep::Add,
        };
        Self(Some((earlier, step)))
    }
}

#[derive(Default)]
pub struct Trail(Vec<Link>);

impl Trail {
    /// Stores `link`, and gives the index by which later links name it.
    pub fn record(&mut self, link: Link) -> u32 {
        self.0.push(link);
        (self.0.len() - 1) as u32
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn route_to(&self, mut link: Link) -> Route {
        let mut steps = Vec::new();
        while let Link(Some((earlier, step))) = link {
            steps.push(match step {
                ShortStep::Pair([first, second]) => {
                    Step::Pair(Pair::new(first.into(), second.into()))
                }
                ShortStep::Add => Step::Add,
            });
            link = self.0[earlier as usize];
        }
        steps.reverse();
        Route(steps)
    }
}
