//! Why a step loses, in the one form that hints, studies and the review of any game share.

use serde::{Deserialize, Serialize};

use super::{Flaw, Refutation};
use crate::puzzle::{Route, Step};

/// Cells are those of the board before the step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    /// The flaws are proved only where moves commute. Elsewhere it is [`Flaw::DeadEnd`].
    pub flaw: Flaw,
    /// The best play found after the step.
    pub line: Route,
    /// Digits that `line` leaves, or leaves a copy of.
    pub stuck: Vec<usize>,
    /// Otherwise a search found no win, but did not try everything.
    pub is_proved: bool,
}

impl From<Refutation> for Loss {
    fn from(Refutation { flaw, line, stuck }: Refutation) -> Self {
        Self {
            flaw,
            line: Route(line.into_iter().map(Step::Pair).collect()),
            stuck,
            is_proved: true,
        }
    }
}

/// The step of a game before which it could be won, and after which it could not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// Its place among the steps.
    pub index: usize,
    pub loss: Loss,
    /// A verified win from the position before it.
    pub win: Route,
    /// Where Adds are counted, how many of them a win may take from the start.
    pub adds: Option<u8>,
}

/// What becomes of a step that is tried in a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    Keeps {
        /// A verified win from the position after the step.
        win: Route,
        /// Why the step at fault loses there too, if it is still legal and does.
        standing: Option<Loss>,
    },
    Loses(Loss),
    Undecided,
}
