//! What the solver says. The page reads these without linking the search.

use serde::{Deserialize, Serialize};

use crate::puzzle::Route;

/// News from a search that is still running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    /// The share of the allowed work that is done, up to 99. A search may end at any point.
    Percent(u8),
    /// A verified route that beats every one before it.
    Better(Route),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// A verified route, and why none has fewer Adds, where that is proved.
    Clearable {
        route: Route,
        fewest_adds: Option<Proof>,
    },
    /// No order of pairs and of the Adds that are left clears the board.
    Unclearable,
    /// The work ran out with neither a route nor a proof.
    Unknown,
}

/// Why a route's number of Adds is the fewest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// It has none.
    NoAdd,
    /// It has one, and some family has an odd number of digits, which no pair can change.
    Parity,
    /// Every way to play with fewer was tried.
    Exhaustion,
}

impl Outcome {
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Clearable { route, .. } => Some(route),
            Self::Unclearable | Self::Unknown => None,
        }
    }
}
