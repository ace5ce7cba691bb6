//! The offer of the tutorial, which is made until the player has seen a lesson or made a move.

use leptos::{ev, prelude::*};

use crate::{
    game::State,
    platform::{page, storage},
    play::{Feedback, Screen},
    store::use_game,
};

const SEEN_IN_TAB: &str = "seen-tutorial";

/// Whether a game was saved before, or a step has been taken since.
pub fn use_has_played() -> Memo<bool> {
    let game = use_game();
    let has_games = game.saved(|saved| saved.game_count() > 0);
    Memo::new(move |before| {
        before.copied().unwrap_or(has_games)
            || (game.screen.get().is_own_game() && !game.tally.get().is_at_start())
    })
}

/// Whether a newcomer is looking at an untouched board.
pub fn use_tutorial_offer() -> Memo<bool> {
    let (game, has_played, has_seen_lesson) = (use_game(), use_has_played(), use_lesson_memory());
    Memo::new(move |_| {
        if has_played.get() || has_seen_lesson.get() {
            return false;
        }
        let message = game.with(|session| session.message());
        (message.feedback, message.serial) == (Feedback::Opened, 0)
            && game.screen.get() == Screen::Playing
            && game.status.get().state == State::Playing
            && game.mode().offers.undo
            && game.messages(|it| it.note.is_none())
    })
}

/// Whether a lesson has been shown. A lesson changes nothing that is saved, so the tab remembers
/// it, and the setting is written only when the player leaves the page.
fn use_lesson_memory() -> Memo<bool> {
    let game = use_game();
    let is_in_lesson = move || matches!(game.screen.get(), Screen::Lesson { .. });
    let is_unsaved = StoredValue::new(false);
    Effect::new(move || {
        if is_in_lesson() {
            storage::set_tab_value(SEEN_IN_TAB, &true);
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
    Memo::new(move |_| {
        is_in_lesson()
            || storage::tab_value(SEEN_IN_TAB) == Some(true)
            || game.settings.read().has_seen_tutorial
    })
}
