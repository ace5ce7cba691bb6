//! What the coach has to say, beside the [`Feedback`](super::Feedback) on a move or in its place.

use crate::puzzle::{
    Digit,
    coach::{Flaw, Reason},
    stages::Proof,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Why the hinted pair is a good one.
    Because(Reason),
    /// No route has fewer Adds than the one on offer.
    FewestAdds(Proof),
    /// Proved: the position cannot be cleared, with any number of Adds.
    Hopeless,
    /// Proved: it cannot be cleared with the Adds that are left.
    OutOfAdds,
    NoWinFound,
    /// Some family has an odd count, so the board needs an Add.
    OddFamily,
    /// With the Adds that are left, the position can be cleared by this many.
    ClearableWith(u32),

    /// The move that lost the game, counted from 1.
    Mistake {
        number: usize,
        digits: [Digit; 2],
        flaw: Flaw,
    },
    /// A pair that was tried loses, and has been taken back.
    Refuted {
        digits: [Digit; 2],
        flaw: Flaw,
    },
    /// The pair that has just been cleared in a review does.
    KeepsWin(Option<Reason>),
    /// A position in a review that comes before the mistake, or after it.
    StillClearable,
    AlreadyLost,
    Undecided,
    LostFromStart,
    NoMistake,
    PlayingOn,

    RestartTakenBack,
    StageBegins(u32),
    Unavailable(Unavailable),
}

/// Why an action cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    NothingToUndo,
    NothingToRedo,
    NoAddsLeft,
    AlreadyWon,
}

/// One press that the status line offers, until the board changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// To the position after this many steps.
    Rewind(usize),
    /// Back to this many steps of the attempt that Restart set aside.
    TakeBackRestart(usize),
}
