//! What covers the game: dialogs and the boss view.

use std::time::Duration;

use leptos::prelude::*;
use web_sys::Element;

use super::Focus;
use crate::platform::{dom, page};

const DOUBLE_ESCAPE_MS: u64 = 500;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Dialog {
    Help,
    Settings,
    Statistics,
    Calendar,
    OwnBoard,
    Studies,
    Tools,
    /// The clock is stopped on purpose, and the digits are hidden.
    Paused,
    Position,
    /// The solution on screen, as text.
    Route,
    /// Text that the clipboard would not take.
    CopyByHand(String),
}

#[derive(Clone, Copy)]
pub struct Overlays {
    /// Outlives `is_dialog_up` for a moment after Escape, in case the boss view follows.
    pub dialog: Memo<Option<Dialog>>,
    pub is_dialog_up: Memo<bool>,
    pub is_boss_up: Memo<bool>,
    /// What the open dialog has to say. It follows the language.
    pub dialog_status: ReadSignal<Option<ArcSignal<String>>>,
    set_dialog_status: WriteSignal<Option<ArcSignal<String>>>,
    state: RwSignal<State, LocalStorage>,
    focus: Focus,
}

#[derive(Default)]
struct State {
    dialog: Option<Dialog>,
    /// One Escape has closed the dialog, and a second would bring it back after the boss view.
    is_dialog_closing: bool,
    is_boss_up: bool,
    first_escape_at: Option<u64>,
    /// The control that opened the dialog.
    opener: Option<Element>,
    /// What had the focus before the boss view.
    focus_before_boss: Option<Element>,
}

impl State {
    fn is_dialog_up(&self) -> bool {
        self.dialog.is_some() && !self.is_dialog_closing && !self.is_boss_up
    }
}

impl Overlays {
    pub(super) fn new(focus: Focus) -> Self {
        let state = RwSignal::new_local(State {
            is_boss_up: page::starts_in_boss_view(),
            ..State::default()
        });
        let (dialog_status, set_dialog_status) = signal(None);
        Self {
            dialog: Memo::new(move |_| state.read().dialog.clone()),
            is_dialog_up: Memo::new(move |_| state.read().is_dialog_up()),
            is_boss_up: Memo::new(move |_| state.read().is_boss_up),
            dialog_status,
            set_dialog_status,
            state,
            focus,
        }
    }

    pub fn is_covering(self) -> bool {
        self.is_dialog_up.get() || self.is_boss_up.get()
    }

    pub fn show(self, dialog: Dialog) {
        self.set_dialog_status.set(None);
        let mut state = self.state.write();
        if !state.is_dialog_up() {
            state.opener = dom::focused();
        }
        (state.dialog, state.is_dialog_closing) = (Some(dialog), false);
    }

    pub fn close_dialog(self) {
        let mut state = self.state.write();
        if state.is_dialog_up() {
            self.focus.return_to(state.opener.clone());
        }
        state.dialog = None;
    }

    pub(super) fn say(self, words: impl Fn() -> String + Send + Sync + 'static) {
        self.set_dialog_status.set(Some(ArcSignal::derive(words)));
    }

    /// `at_ms` is when the key went down, which on a slow device is well before it is handled.
    pub fn escape(self, at_ms: u64) {
        let mut state = self.state.write();
        let first = state.first_escape_at.take();
        if first.is_some_and(|first| at_ms.saturating_sub(first) <= DOUBLE_ESCAPE_MS) {
            return self.swap_boss(&mut state);
        }
        state.first_escape_at = Some(at_ms);
        if state.is_boss_up {
            return;
        }
        state.focus_before_boss = dom::focused();
        if !state.is_dialog_up() {
            state.dialog = None;
            return;
        }
        state.is_dialog_closing = true;
        self.focus.return_to(state.opener.clone());
        let forget_dialog = move || {
            let mut state = self.state.write();
            if state.first_escape_at == Some(at_ms) && state.is_dialog_closing {
                state.dialog = None;
            }
        };
        set_timeout(forget_dialog, Duration::from_millis(DOUBLE_ESCAPE_MS + 50));
    }

    pub fn toggle_boss(self) {
        let mut state = self.state.write();
        if !state.is_boss_up {
            (state.focus_before_boss, state.dialog) = (dom::focused(), None);
        }
        self.swap_boss(&mut state);
    }

    fn swap_boss(self, state: &mut State) {
        state.is_boss_up = !state.is_boss_up;
        state.is_dialog_closing = false;
        if !state.is_boss_up {
            self.focus.return_to(state.focus_before_boss.take());
        }
    }
}
