use serde::{Deserialize, Serialize};

use crate::puzzle::{Board, Digit, Pair, Position, Route, Rules, Step, adds_in, clears, replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    /// A winning route from the current position, with as few Adds as can be found.
    Hint,
    /// Whether the current position can be cleared without Add.
    Check,
    /// A winning route from the start.
    Solution,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub ask: Ask,
    /// Those of a game whose moves commute: see [`Question::new`].
    pub rules: Rules,
    pub start: Board,
    /// Played so far.
    pub steps: Route,
    /// Routes from the start that are believed to win. Each is verified before it is trusted.
    pub known: Vec<Route>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// Verified through [`clears`]: from the current position, or for a solution from the start.
    Wins(Route),
    /// No route was found. For a check this means "don't know".
    NoRoute,
    /// The check was exhaustive.
    NotClearable {
        /// The most played steps after which the board is known to be clearable without a further Add.
        rewind_to: Option<usize>,
    },
}

impl Question {
    /// `None` for a game whose moves do not commute. Every search here relies on that, and would
    /// call positions of such a game lost that are not.
    pub fn new(ask: Ask, start: &Position, steps: &[Step], known: Vec<Route>) -> Option<Self> {
        Some(Self {
            ask,
            rules: start.rules().commuting()?,
            start: start.board().clone(),
            steps: Route(steps.to_vec()),
            known,
        })
    }

    /// The board asked about, which for a solution is the start. `None` if the steps are not legal.
    pub fn board(&self) -> Option<Board> {
        self.board_after(self.played())
    }

    /// The steps that lead to the position asked about.
    pub fn played(&self) -> &[Step] {
        match self.ask {
            Ask::Hint | Ask::Check => &self.steps.0,
            Ask::Solution => &[],
        }
    }

    /// `None` if the steps are not legal.
    pub(super) fn board_after(&self, played: &[Step]) -> Option<Board> {
        replay(self.rules, &self.start, played).ok()
    }
}

impl Answer {
    /// The only way by which a search's route becomes an answer.
    pub(super) fn verified(rules: Rules, board: &Board, steps: Option<Vec<Step>>) -> Self {
        match steps {
            Some(steps) if clears(rules, board, &steps) => Self::Wins(Route(steps)),
            _ => Self::NoRoute,
        }
    }
}

/// Lower is better: fewest Adds, then fewest steps. Playing a route's first step always lowers it,
/// so hints that prefer the cheapest route cannot go round in circles.
pub(super) fn cost(steps: &[Step]) -> (usize, usize) {
    (adds_in(steps), steps.len())
}

/// Those that may be played in another order: an Add copies whatever they leave.
pub fn pairs_before_add(steps: &[Step]) -> impl Iterator<Item = Pair> {
    steps.iter().map_while(|step| match step {
        Step::Pair(pair) => Some(*pair),
        Step::Add => None,
    })
}

/// Without Add, a family with an odd count cannot be cleared.
pub(super) fn families_are_even(board: &Board) -> bool {
    let toggle = |odd: u8, digit: &Digit| odd ^ (1 << digit.family());
    board.cells().iter().flatten().fold(0, toggle) == 0
}
