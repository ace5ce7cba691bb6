use std::sync::Arc;

use crate::{
    link::{BadParameter, Problem, exceeds_digit_limit},
    saves::{Notice, SavedData},
    text::Text,
};

/// Worded only when shown, so that it follows the language.
type Words = Arc<dyn Fn() -> String + Send + Sync>;

/// Everything that is being said to the player, by where it shows and how long it lasts.
#[derive(Clone, Default)]
pub(crate) struct Messages {
    /// Counts what the status line has said, so that the same thing said twice is spoken twice.
    pub serial: u32,
    /// In the status line, in place of the session's words, until the session has new ones.
    pub note: Option<Text>,
    /// In the open dialog, until another opens.
    pub in_dialog: Option<Words>,
    /// Above the board, until each is dismissed or no longer holds.
    pub alerts: Vec<Alert>,
    /// Something that has been played is not stored.
    pub is_unsaved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alert {
    Link(BadParameter),
    /// Something about the puzzle that was just opened, or its link.
    Opening(Text),
    LanguageUnavailable,
    CannotSave,
    UpdateReady,
}

impl Alert {
    pub(crate) fn of_link(problem: BadParameter, query: &str) -> Self {
        if problem == Problem::Board.into() && exceeds_digit_limit(query) {
            Self::Opening(Text::NoticeStudyBoard)
        } else {
            Self::Link(problem)
        }
    }
}

impl Messages {
    /// `None` gives the status line back to the session.
    pub(crate) fn say(&mut self, note: Option<Text>) {
        (self.serial, self.note) = (self.serial.wrapping_add(1), note);
    }

    pub(crate) fn alert(&mut self, alert: Alert) {
        if !self.alerts.contains(&alert) {
            self.alerts.push(alert);
        }
    }

    pub(crate) fn dismiss(&mut self, alert: Alert) {
        self.alerts.retain(|&other| other != alert);
    }

    /// The alerts about one puzzle go when another opens.
    pub(crate) fn forget_puzzle(&mut self) {
        self.alerts
            .retain(|alert| !matches!(alert, Alert::Link(_) | Alert::Opening(_)));
    }

    /// Takes up what has gone wrong with the storage. Returns whether there was any news.
    pub(crate) fn read_faults(&mut self, saved: &mut SavedData) -> bool {
        let notices = saved.take_notices();
        for notice in &notices {
            match notice {
                Notice::DamagedSave => self.alert(Alert::Opening(Text::NoticeDamagedSave)),
                Notice::NewerSave => self.alert(Alert::Opening(Text::NoticeNewerSave)),
                _ => {}
            }
        }
        self.set_unsaved(!saved.is_saving()) || !notices.is_empty()
    }

    /// The warning comes each time that saving stops, and goes when it works again.
    fn set_unsaved(&mut self, is_unsaved: bool) -> bool {
        let has_changed = std::mem::replace(&mut self.is_unsaved, is_unsaved) != is_unsaved;
        match (has_changed, is_unsaved) {
            (true, true) => self.alert(Alert::CannotSave),
            (true, false) => self.dismiss(Alert::CannotSave),
            (false, _) => {}
        }
        has_changed
    }
}

#[cfg(test)]
mod tests {
    use super::{Alert, Messages, Text};

    #[test]
    fn a_dismissed_warning_returns_only_when_saving_stops_again() {
        let mut messages = Messages::default();
        messages.set_unsaved(true);
        messages.dismiss(Alert::CannotSave);
        messages.set_unsaved(true);
        assert_eq!(messages.alerts, []);
        messages.set_unsaved(false);
        messages.set_unsaved(true);
        assert_eq!(messages.alerts, [Alert::CannotSave]);
        messages.set_unsaved(false);
        assert_eq!(messages.alerts, []);
    }

    #[test]
    fn another_puzzle_ends_only_the_alerts_about_the_last() {
        let mut messages = Messages::default();
        messages.alert(Alert::Opening(Text::NoticeChallenge));
        messages.alert(Alert::UpdateReady);
        messages.alert(Alert::UpdateReady);
        messages.forget_puzzle();
        assert_eq!(messages.alerts, [Alert::UpdateReady]);
    }
}
