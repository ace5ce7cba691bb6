//! What covers the game: dialogs and the boss view.

use leptos::prelude::*;
use web_sys::Element;

use super::{Dialog, Store, refresh};
use crate::platform::dom;

const DOUBLE_ESCAPE_MS: u32 = 500;

#[derive(Default)]
pub(super) struct Memory {
    first_escape_at: Option<u64>,
    /// The control that opened the dialog.
    opener: Option<Element>,
    /// What had the focus before the Escapes that raised the boss view.
    focus_before_boss: Option<Element>,
}

impl Store {
    pub fn is_covered(&self) -> bool {
        self.is_dialog_up.get_untracked() || self.is_boss_up.get_untracked()
    }

    pub(super) fn show_dialog(&self, dialog: Dialog) {
        if !self.is_dialog_up.get_untracked() {
            self.inner().overlay.opener = dom::focused();
        }
        refresh(self.dialog_status, String::new());
        self.dialog.set(Some(dialog));
        refresh(self.is_dialog_up, true);
    }

    pub(super) fn close_dialog(&self) {
        self.lower_dialog();
        refresh(self.dialog, None);
    }

    fn lower_dialog(&self) {
        if self.is_dialog_up.get_untracked() {
            refresh(self.is_dialog_up, false);
            let opener = self.inner().overlay.opener.clone();
            self.return_focus(opener);
        }
    }

    pub(super) fn escape(&'static self, now: u64) {
        let first = self.inner().overlay.first_escape_at.take();
        if first.is_some_and(|at| now.saturating_sub(at) <= u64::from(DOUBLE_ESCAPE_MS)) {
            return self.swap_boss();
        }
        self.inner().overlay.first_escape_at = Some(now);
        if self.is_boss_up.get_untracked() {
            return;
        }
        self.inner().overlay.focus_before_boss = dom::focused();
        if !self.is_dialog_up.get_untracked() {
            return refresh(self.dialog, None);
        }
        self.lower_dialog();
        dom::after(DOUBLE_ESCAPE_MS + 50, move || {
            if self.inner().overlay.first_escape_at == Some(now) && !self.is_covered() {
                refresh(self.dialog, None);
            }
        });
    }

    pub(super) fn toggle_boss(&self) {
        if !self.is_boss_up.get_untracked() {
            self.inner().overlay.focus_before_boss = dom::focused();
            self.close_dialog();
        }
        self.swap_boss();
    }

    fn swap_boss(&self) {
        let is_up = !self.is_boss_up.get_untracked();
        refresh(self.is_boss_up, is_up);
        refresh(
            self.is_dialog_up,
            !is_up && self.dialog.get_untracked().is_some(),
        );
        if !is_up {
            let before = self.inner().overlay.focus_before_boss.take();
            self.return_focus(before);
        }
    }
}
