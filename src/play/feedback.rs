//! What a session has to say about the last action. The interface puts it into words.

use crate::{
    game::Game,
    puzzle::{Board, Digit, Line, Pair, Refusal, Rules, can_match},
};

/// A legal pair, with what is needed to draw and explain it after its cells are gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub pair: Pair,
    pub line: Line,
    pub digits: [Digit; 2],
}

impl Pairing {
    pub fn in_game(game: &Game, pair: Pair) -> Result<Self, Refusal> {
        Self::on(game.history().rules(), game.board(), pair)
    }

    pub fn on(rules: Rules, board: &Board, pair: Pair) -> Result<Self, Refusal> {
        let [first, second] = pair.cells();
        let line = can_match(rules, board, first, second)?;
        let digits = board.digit(first).zip(board.digit(second));
        Ok(Self {
            pair,
            line,
            digits: digits.ok_or(Refusal::NotTwoDigits)?.into(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// `adds_needed` is `None` when no winning route was found and the pair is only legal.
    Pair {
        pairing: Pairing,
        adds_needed: Option<u32>,
    },
    Add,
    /// No win was found from here, and one was from an earlier position.
    Undo,
}

/// The answer to "Can I still clear it without adding?"
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Yes,
    No { rewind_to: Option<usize> },
    Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Feedback {
    #[default]
    Opened,
    Selected(Digit),
    Deselected,
    Cleared(Pairing),
    Refused {
        digits: [Digit; 2],
        refusal: Refusal,
    },
    /// New digits stand from this cell on.
    Added {
        from: usize,
    },
    PairStillAvailable,
    BoardFull,
    Undone,
    Rewound,
    Restarted,
    /// Another tab moved.
    Followed,
    Hinted(Hint),
    Checked(Verdict),
    NoSolutionFound,
}
