use crate::puzzle::{Board, Digit, Route, Rules, Step, adds_in, clears, replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// A winning route from the current position, with as few Adds as can be found.
    Hint,
    /// Whether the current position can be cleared without Add.
    Check,
    /// A winning route from the start.
    Solution,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub ask: Ask,
    pub rules: Rules,
    pub start: Board,
    /// Played so far.
    pub steps: Route,
    /// Routes from the start that are believed to win. Each is verified before it is trusted.
    pub known: Vec<Route>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The steps that lead to the position asked about.
    pub(super) fn played(&self) -> &[Step] {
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

/// Without Add, a family with an odd count cannot be cleared.
pub(super) fn families_are_even(board: &Board) -> bool {
    let toggle = |odd: u8, digit: &Digit| odd ^ (1 << digit.family());
    board.cells().iter().flatten().fold(0, toggle) == 0
}
