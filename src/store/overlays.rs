//! What covers the screen: the dialog that the address names, and the boss view.

use std::{rc::Rc, time::Duration};

use leptos::prelude::*;
use web_sys::Element;

use super::{Dialog, Focus};
use crate::platform::{dom, page, router::Address};

const DOUBLE_ESCAPE_MS: u64 = 500;

#[derive(Clone, Copy)]
pub struct Overlays {
    pub dialog: Memo<Option<Dialog>>,
    /// The dialog that is open, or the one that Escape has just closed. That one keeps its page
    /// in case the boss view follows.
    pub kept_dialog: Memo<Option<Dialog>>,
    pub is_boss_up: Memo<bool>,
    state: RwSignal<State, LocalStorage>,
    pub(super) address: StoredValue<Rc<Address>, LocalStorage>,
    focus: Focus,
}

#[derive(Default)]
struct State {
    is_boss_up: bool,
    first_escape_at: Option<u64>,
    escaped: Option<Dialog>,
    /// The control that opened the dialog.
    opener: Option<Element>,
    focus_before_boss: Option<Element>,
}

impl Overlays {
    pub(super) fn new(focus: Focus) -> Self {
        let state = RwSignal::new_local(State {
            is_boss_up: page::starts_in_boss_view(),
            ..State::default()
        });
        let is_boss_up = Memo::new(move |_| state.read().is_boss_up);
        let named = || {
            Address::track();
            Dialog::of_fragment(&Address::fragment())
        };
        Self {
            dialog: Memo::new(move |_| named().filter(|_| !is_boss_up.get())),
            kept_dialog: Memo::new(move |_| named().or(state.read().escaped)),
            is_boss_up,
            state,
            address: StoredValue::new_local(Address::new()),
            focus,
        }
    }

    pub fn is_covering(self) -> bool {
        self.dialog.get().is_some() || self.is_boss_up.get()
    }

    /// A dialog has one entry in the history, above its puzzle's, so Back closes it. The next
    /// dialog takes that entry over.
    pub fn show(self, dialog: Dialog) {
        let replaces = Address::is_above_puzzle();
        if !replaces {
            self.state.write().opener = dom::focused();
        }
        let address = Address::query() + dialog.fragment();
        self.address.get_value().go(address, replaces);
    }

    pub fn close_dialog(self) {
        if self.dialog.get_untracked().is_some() {
            self.focus
                .return_to(self.state.read_untracked().opener.clone());
            self.address.get_value().drop_fragment();
        }
    }

    /// `at_ms` is when the key went down, which on a slow device is well before it is handled.
    pub fn escape(self, at_ms: u64) {
        let first = self.state.write().first_escape_at.take();
        if first.is_some_and(|first| at_ms.saturating_sub(first) <= DOUBLE_ESCAPE_MS) {
            return self.swap_boss();
        }
        self.state.write().first_escape_at = Some(at_ms);
        if self.is_boss_up.get_untracked() {
            return;
        }
        self.leave_for_boss(self.dialog.get_untracked());
        let forget_dialog = move || {
            let mut state = self.state.write();
            if state.first_escape_at == Some(at_ms) && !state.is_boss_up {
                state.escaped = None;
            }
        };
        set_timeout(forget_dialog, Duration::from_millis(DOUBLE_ESCAPE_MS + 50));
    }

    pub fn toggle_boss(self) {
        if !self.is_boss_up.get_untracked() {
            self.leave_for_boss(None);
        }
        self.swap_boss();
    }

    /// Closes any dialog, and notes what must come back after the boss view.
    fn leave_for_boss(self, escaped: Option<Dialog>) {
        self.state.update(|state| {
            (state.focus_before_boss, state.escaped) = (dom::focused(), escaped);
        });
        self.close_dialog();
    }

    fn swap_boss(self) {
        let mut state = self.state.write();
        state.is_boss_up = !state.is_boss_up;
        if state.is_boss_up {
            return;
        }
        self.focus.return_to(state.focus_before_boss.take());
        let escaped = state.escaped.take();
        drop(state);
        if let Some(dialog) = escaped {
            let address = Address::query() + dialog.fragment();
            self.address.get_value().go(address, false);
        }
    }
}
