//! How the board on screen stands, as plain values that are cheap to compare.

use super::{Demo, DemoKind, Feedback, Hint, Offer, Remark, Session};
use crate::{
    game::State,
    puzzle::{AddRefusal, Digit},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameStatus {
    pub state: State,
    pub is_lost: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub add: Result<(), AddRefusal>,
    pub adds_left: Option<u8>,
    pub hint: Option<Hint>,
    pub offer: Option<Offer>,
    pub can_be_reviewed: bool,
    /// The most that a win from here would earn.
    pub stars: Option<u8>,
    pub demo: Option<DemoKind>,
    pub is_review: bool,
}

/// The figures that every move changes. Apart from [`GameStatus`], they wake only their own readers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub moves: u32,
    pub adds: u32,
    /// The digits left of each family.
    pub families: [usize; Digit::FAMILIES],
    pub score: Option<u32>,
    pub stage: u32,
}

/// What the status line is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// Tells a repeated message from the one before.
    pub serial: u32,
    pub feedback: Feedback,
    pub remark: Option<Remark>,
}

impl GameStatus {
    /// The player's own game is on screen, and no lesson, solution or review.
    pub fn is_own_game(&self) -> bool {
        self.demo.is_none() && !self.is_review
    }

    pub fn shows_result(&self) -> bool {
        (self.state == State::Won || self.is_lost) && self.is_own_game()
    }
}

impl Tally {
    pub fn is_at_start(&self) -> bool {
        self.moves + self.adds == 0
    }
}

impl Session {
    pub fn status(&self) -> GameStatus {
        let (play, game) = (self.shown(), self.shown().game());
        GameStatus {
            state: game.state(),
            is_lost: game.is_lost(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            add: game.position().check_add(),
            adds_left: game.position().adds_left(),
            hint: play.hint(),
            offer: play.offer(),
            can_be_reviewed: self.can_be_reviewed(),
            stars: self.game().stars(),
            demo: self.demo().map(Demo::kind),
            is_review: self.review().is_some(),
        }
    }

    pub fn tally(&self) -> Tally {
        let game = self.shown().game();
        Tally {
            moves: game.history().moves(),
            adds: game.history().adds(),
            families: game.board().family_counts(),
            score: game.score(),
            stage: game.run().stage,
        }
    }

    /// Whether the message says no more than the board shows.
    pub(crate) fn has_routine_message(&self) -> bool {
        use Feedback::{Cleared, Deselected, Opened, Selected, Undone};
        let (message, status) = (self.message(), self.status());
        matches!(
            message.feedback,
            Opened | Selected(_) | Deselected | Cleared(_) | Undone
        ) && (message.remark, status.offer) == (None, None)
            && status.state != State::Stuck
            && status.is_own_game()
    }

    pub fn message(&self) -> Message {
        let play = self.shown();
        Message {
            serial: play.said(),
            feedback: play.feedback(),
            remark: play.remark(),
        }
    }
}
