//! The offer of the tutorial, which is made until the player has seen a lesson or made a move.

use leptos::{ev, prelude::*};

use crate::{
    game::State,
    platform::{page, storage},
    play::{DemoKind, Feedback},
    store::use_game,
};

const SEEN_IN_TAB: &str = "seen-tutorial";

/// Whether a newcomer is looking at an untouched board.
pub fn use_tutorial_offer() -> Memo<bool> {
    let game = use_game();
    let has_seen_lesson = use_lesson_memory();
    let has_games = game.saved(|saved| saved.game_count() > 0);
    let has_played =
        Memo::new(move |before| before.copied().unwrap_or(has_games) || game.tally.get().moves > 0);
    Memo::new(move |_| {
        let (message, status) = (game.message.get(), game.status.get());
        let is_untouched = message.feedback == Feedback::Opened && message.serial == 0;
        let is_plain_start =
            status.state == State::Playing && status.is_own_game() && game.mode().offers.undo;
        !has_played.get()
            && !has_seen_lesson.get()
            && is_untouched
            && is_plain_start
            && game.note.get().is_none()
    })
}

/// Whether a lesson has been shown. A lesson changes nothing that is saved, so the tab remembers
/// it, and the setting is written only when the player leaves the page.
fn use_lesson_memory() -> Signal<bool> {
    let game = use_game();
    let (is_seen_in_tab, set_seen_in_tab) = signal(storage::tab_value(SEEN_IN_TAB) == Some(true));
    let is_unsaved = StoredValue::new(false);
    Effect::new(move || {
        if matches!(game.status.get().demo, Some(DemoKind::Lesson { .. })) {
            storage::set_tab_value(SEEN_IN_TAB, &true);
            set_seen_in_tab.set(true);
            is_unsaved.set_value(true);
        }
    });
    let save = move || {
        if std::mem::take(&mut *is_unsaved.write_value()) {
            game.change_settings(|it| it.has_seen_tutorial = true);
        }
    };
    window_event_listener(ev::pagehide, move |_| save());
    window_event_listener(ev::visibilitychange, move |_| {
        if page::is_hidden() {
            save();
        }
    });
    Signal::derive(move || is_seen_in_tab.get() || game.settings.read().has_seen_tutorial)
}
