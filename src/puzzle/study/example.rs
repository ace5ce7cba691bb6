//! What a chapter shows before its studies, and the game that it leads to after them.

use super::Idea;
use crate::puzzle::{Board, COLUMNS, Pair, Seed};

/// An idea on a board that is small enough to take in at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub board: Board,
    /// The pair that goes against the idea.
    pub losing: Pair,
    /// The pair to play instead.
    pub winning: Pair,
}

impl Idea {
    pub fn example(self) -> Example {
        let (digits, losing, winning) = match self {
            Self::LonelyDigit => ("070003700047300607", [1, 11], [11, 12]),
            Self::CrossedFamilies => ("000330000002320003", [3, 4], [3, 12]),
            Self::LastTwo => ("100490100409060004", [3, 13], [13, 17]),
            Self::Blocker => ("000820005008500282", [3, 4], [3, 11]),
            Self::Wrap => ("000010069904000001", [8, 17], [8, 9]),
            Self::LookAhead => ("782003207000000708", [5, 15], [8, 15]),
        };
        let [losing, winning] = [losing, winning].map(|[first, second]| Pair::new(first, second));
        Example {
            board: Board::from_digits(digits, COLUMNS).expect("an example is a board"),
            losing,
            winning,
        }
    }

    /// Deals, as a 9×4 Medium of the second dealer, a board on which the casual model player loses
    /// by this idea more often than by any other.
    pub(crate) fn game_seed(self) -> Seed {
        let seed = match self {
            Self::LonelyDigit => "f3ns24",
            Self::CrossedFamilies => "v785c4",
            Self::LastTwo => "ss2w96",
            Self::Blocker => "s9rjft",
            Self::Wrap => "pw2mbz",
            Self::LookAhead => "xmdh5z",
        };
        Seed::new(seed).expect("the seeds are tidy")
    }
}
