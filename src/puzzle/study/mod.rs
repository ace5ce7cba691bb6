//! Studies: small positions to clear with no Add, under the rules of Number Match.
//!
//! Sixty are numbered data, an endless stream is dealt from seeds, and a player's own mistakes come
//! back as more. `docs/studies.md` describes them.

mod chapters;
mod example;
mod mistake;
mod question;
mod search;
mod stream;

pub use chapters::{CHAPTER_LENGTH, Idea, STUDY_COUNT, parse_studies};
pub use example::Example;
pub use mistake::study_from_mistake;
pub use question::{Question, Reply};
pub use stream::{STREAM_LEVELS, stream_level, stream_seed, stream_seed_at, stream_study};

use self::search::Search;
use super::{Board, Pair, Route, Rules, Step, clears};

/// The fewest digits in a study.
pub const MIN_DIGITS: usize = 8;

/// The most digits in a study, and on any board that [`winning_route`] answers.
pub const MAX_DIGITS: usize = 24;

/// The fewest legal pairs at a study's start.
const MIN_PAIRS: usize = 3;

/// A route that clears the board with no Add. Up to [`MAX_DIGITS`], `None` means that there is none.
pub fn winning_route(board: &Board) -> Option<Route> {
    let steps: Vec<_> = Search::new(board)?.route()?.map(Step::Pair).collect();
    clears(Rules::MATCH, board, &steps).then_some(Route(steps))
}

/// Whether the board has 8 to 24 digits, can be cleared with no Add, and has at least three legal
/// pairs, of which at least half lose.
pub fn is_study(board: &Board) -> bool {
    board.live_count() >= MIN_DIGITS && Choices::on(board).is_some_and(|it| it.suit_a_study())
}

/// The legal pairs of a board that can be cleared with no Add.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub winning: Vec<Pair>,
    pub losing: Vec<Pair>,
}

impl Choices {
    /// `None` if the board is lost already, or has more than [`MAX_DIGITS`] digits.
    pub fn on(board: &Board) -> Option<Self> {
        Search::new(board)?.choices()
    }

    fn suit_a_study(&self) -> bool {
        let (winning, losing) = (self.winning.len(), self.losing.len());
        winning + losing >= MIN_PAIRS && losing >= winning
    }
}
