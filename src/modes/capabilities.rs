//! What follows from a mode's row in the table. Each question has one meaning.

use super::{ALL, Mode, OWN, STUDY, Start};
use crate::{
    puzzle::{Adding, study},
    text::Text,
};

impl Mode {
    /// Its boards are exercises. They count for the streak and the rating, lead on to the next
    /// study, and are given away by a suggested pair.
    pub(crate) fn is_study(&self) -> bool {
        self.shares_tab_with(&STUDY)
    }

    /// The most digits that a board may have, where the page itself judges every pair.
    pub(crate) fn digit_limit(&self) -> Option<usize> {
        self.offers.refutation.then_some(study::MAX_DIGITS)
    }

    pub(crate) fn has_adds(&self) -> bool {
        self.rules.adding != Adding::Never
    }

    /// One cleared board leads to the next, and the score is carried on.
    pub(crate) fn has_stages(&self) -> bool {
        self.start == Start::Run
    }

    /// Its solution is for copying into another app, so it does not play by itself.
    pub(crate) fn has_solution_to_copy(&self) -> bool {
        self.rules.rows_go || self.is_own_board()
    }

    /// Its board is the player's. A position from the guide is under the same tab, but is not.
    pub(crate) fn is_own_board(&self) -> bool {
        self.shares_tab_with(&OWN) && self.offers.resume
    }

    /// The mode that New game leads to: the one that has these rules and boards of its own.
    /// `None` if that would only be the same board again.
    pub(crate) fn of_new_game(&self) -> Option<&'static Self> {
        let has_boards = |mode: &&Self| mode.rules == self.rules && mode.start != Start::Typed;
        let mode = ALL.into_iter().find(has_boards)?;
        (mode.deals_anew() || self.start == Start::Typed).then_some(mode)
    }

    /// The heading of its card, which may name the `{stage}`.
    pub(crate) fn card_title(&self, is_won: bool) -> Text {
        match is_won {
            true if self.has_stages() => Text::StageCleared,
            false if self.has_stages() => Text::RunOver,
            true if self.is_study() => Text::StudySolved,
            true => Text::ResultTitle,
            false => Text::BoardLost,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::modes::*;

    #[test]
    fn a_new_game_keeps_the_rules() {
        for (mode, next) in [
            (&MATCH, Some(&MATCH)),
            (&DAILY, Some(&MATCH)),
            (&OWN, Some(&MATCH)),
            (&STAGES, Some(&STAGES)),
            (&OWN_STAGES, Some(&STAGES)),
            (&OWN_CLASSIC, Some(&CLASSIC)),
            (&CLASSIC, None),
            (&TEN, None),
        ] {
            assert_eq!(mode.of_new_game(), next, "{}", mode.code);
        }
    }
}
