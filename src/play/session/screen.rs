//! What is on screen, as one value.

use super::Session;
use crate::{
    game::Now,
    link::Puzzle,
    play::{Demo, DemoKind, Message, Outcome},
};

/// The clock, the keys, the focus and the views all go by this. Dialogs and the boss view lie over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Playing,
    /// The player has stopped the clock, and the digits are hidden.
    Paused,
    /// The game has just been won. Its route replays, and the card waits.
    Celebrating,
    /// The card of the game on the board, won or lost.
    Result,
    /// The card of an earlier win, over the board of another attempt.
    EarlierResult,
    Lesson {
        number: usize,
        is_done: bool,
    },
    Solution {
        step: usize,
        steps: usize,
    },
    Review,
}

/// Which board is on screen. One gives way to another with no animation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    puzzle: Puzzle,
    stage: u32,
    cover: Option<std::mem::Discriminant<Screen>>,
}

/// A win whose card stands until the board has something else to say.
pub(super) struct EarlierWin {
    outcome: Outcome,
    shown_at: Message,
}

impl Screen {
    /// Only a game in play can be paused.
    pub(crate) fn paused(self) -> Self {
        match self {
            Self::Playing => Self::Paused,
            other => other,
        }
    }

    /// The board is the player's own, and no lesson's, solution's or review's.
    pub(crate) fn is_own_game(self) -> bool {
        !matches!(
            self,
            Self::Lesson { .. } | Self::Solution { .. } | Self::Review
        )
    }

    pub(crate) fn has_card(self) -> bool {
        matches!(self, Self::Result | Self::EarlierResult)
    }
}

impl Session {
    pub(crate) fn screen(&self) -> Screen {
        let game = self.game();
        match self.demo().map(Demo::kind) {
            Some(DemoKind::Lesson { number, is_done }) => Screen::Lesson { number, is_done },
            Some(DemoKind::Solution { step, steps }) => Screen::Solution { step, steps },
            None if self.cover.is_some() => Screen::Review,
            None if game.is_won() && self.is_celebrating => Screen::Celebrating,
            None if self.earlier_win().is_some() => Screen::EarlierResult,
            None if game.is_won() || game.is_lost() => Screen::Result,
            None => Screen::Playing,
        }
    }

    pub(crate) fn scene(&self) -> Scene {
        let (game, screen) = (self.shown().game(), self.screen());
        Scene {
            puzzle: game.puzzle().clone(),
            stage: game.run().stage,
            cover: (!screen.is_own_game()).then(|| std::mem::discriminant(&screen)),
        }
    }

    /// What the card on screen is about.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.screen() {
            Screen::Result => Some(Outcome::of_game(self.game().clone())),
            Screen::EarlierResult => self.earlier_win().cloned(),
            _ => None,
        }
    }

    /// Opens a solved daily, or a solved puzzle that a friend sends, on the card of its win. The
    /// attempt on the board is left as it is. It may read every result.
    pub(crate) fn show_earlier_win(&mut self, is_challenged: bool, now: Now) {
        let game = self.game();
        let is_due = !game.is_won() && (is_challenged || game.puzzle().date().is_some());
        let best = is_due.then(|| Outcome::best(game, is_challenged, &self.saved, now));
        self.earlier_win = best.flatten().map(|outcome| EarlierWin {
            outcome,
            shown_at: self.message(),
        });
        self.run_clock(now);
    }

    pub(crate) fn dismiss_earlier_win(&mut self, now: Now) {
        self.earlier_win = None;
        self.run_clock(now);
    }

    pub(crate) fn end_celebration(&mut self) {
        self.is_celebrating = false;
    }

    fn earlier_win(&self) -> Option<&Outcome> {
        let win = self.earlier_win.as_ref()?;
        (win.shown_at == self.message()).then_some(&win.outcome)
    }
}

#[cfg(test)]
mod tests;
