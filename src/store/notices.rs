//! What the player should know that is not about a move.

use leptos::prelude::*;

use crate::{
    link::BadParameter,
    platform::page,
    saves::{Notice, SavedData},
    text::Text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alert {
    Link(BadParameter),
    /// Something about the puzzle that was just opened, or its link.
    Opening(Text),
    LanguageUnavailable,
    CannotSave,
    UpdateReady,
}

#[derive(Clone, Copy)]
pub struct Notices {
    pub shown: ReadSignal<Vec<Alert>>,
    /// Whether everything that has been played is stored.
    pub is_saving: ReadSignal<bool>,
    set_shown: WriteSignal<Vec<Alert>>,
    set_is_saving: WriteSignal<bool>,
}

impl Notices {
    pub(super) fn new() -> Self {
        let (shown, set_shown) = signal(Vec::new());
        let (is_saving, set_is_saving) = signal(true);
        let store = Self {
            shown,
            is_saving,
            set_shown,
            set_is_saving,
        };
        page::on_announcement("update-ready", move || store.add(Alert::UpdateReady));
        store
    }

    pub fn dismiss(self, alert: Alert) {
        self.set_shown
            .update(|shown| shown.retain(|&other| other != alert));
    }

    pub(super) fn add(self, alert: Alert) {
        if !self.shown.read_untracked().contains(&alert) {
            self.set_shown.update(|shown| shown.push(alert));
        }
    }

    /// Those about one puzzle go when another opens.
    pub(super) fn forget_puzzle(self) {
        let is_about_puzzle = |alert: &Alert| matches!(alert, Alert::Link(_) | Alert::Opening(_));
        self.set_shown
            .update(|shown| shown.retain(|alert| !is_about_puzzle(alert)));
    }

    /// The warning comes each time that saving stops, and goes when it works again.
    pub(super) fn hear_from(self, saved: &mut SavedData) {
        for notice in saved.take_notices() {
            match notice {
                Notice::DamagedSave => self.add(Alert::Opening(Text::NoticeDamagedSave)),
                Notice::NewerSave => self.add(Alert::Opening(Text::NoticeNewerSave)),
                _ => {}
            }
        }
        let is_saving = saved.is_saving();
        if is_saving != self.is_saving.get_untracked() {
            self.set_is_saving.set(is_saving);
            if is_saving {
                self.dismiss(Alert::CannotSave);
            } else {
                self.add(Alert::CannotSave);
            }
        }
    }
}
