use leptos::prelude::*;

use super::{
    awake::keep_screen_awake,
    bar::{Bar, Masthead},
    board::{Room, TurnButton},
    boss::BossView,
    coach::Coach,
    controls::{Actions, Setup, Tools},
    dialogs::Dialogs,
    keyboard::listen_to_keys,
    names::puzzle_name,
    result::ResultCard,
    status::{NoticeList, StatusLine},
};
use crate::{
    components::widgets::Show,
    platform::{
        first_board,
        locale::{t, t_with},
        page,
        router::Address,
        sound, taps,
    },
    play::{Input, Screen},
    store::{provide_stores, use_controls, use_game, use_language, use_overlays},
    text::Text,
};

/// Puts the game on the page.
pub fn start() {
    page::report_panics();
    page::set_root_attribute("data-started", "");
    Address::tidy_path();
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    provide_stores();
    listen_to_keys();
    taps::guard_double_taps();
    keep_screen_awake();
    let (game, language, overlays) = (use_game(), use_language(), use_overlays());
    sound::unlock_at_gestures(move || untrack(|| game.settings.read().sound));
    view! {
        <Show when=move || language.is_ready.get()>
            <PlayScreen />
            <Dialogs />
            <Show when=move || overlays.is_boss_up.get()>
                <BossView />
            </Show>
        </Show>
    }
}

#[component]
fn PlayScreen() -> impl IntoView {
    let (game, overlays, controls) = (use_game(), use_overlays(), use_controls());
    for index in first_board::early_taps() {
        controls.apply(Input::Choose(index));
    }
    page::show_app();
    keep_document_head();
    let coaching = move || match game.screen.get() {
        Screen::Lesson { .. } => Some("lesson"),
        Screen::Solution { .. } => Some("solution"),
        Screen::Review => Some("review"),
        _ => None,
    };
    let is_own_game = move || game.screen.get().is_own_game();
    view! {
        <div
            class="app"
            class:paused=move || game.screen.get() == Screen::Paused
            class:studying=move || game.mode().is_study()
            data-coaching=coaching
            inert=move || overlays.is_boss_up.get()
        >
            <Masthead />
            <main>
                <Bar />
                <NoticeList />
                <Show when=is_own_game fallback=Coach>
                    <Setup />
                </Show>
                <Room>
                    <ResultCard />
                </Room>
                <TurnButton />
                <StatusLine />
                <Actions />
                <div class="side-tools">
                    <Tools />
                </div>
            </main>
        </div>
    }
}

/// The theme, and the title and icon of the puzzle or of the boss view.
fn keep_document_head() {
    let (game, overlays) = (use_game(), use_overlays());
    Effect::new(move || {
        page::set_theme(&game.settings.read().theme);
        if overlays.is_boss_up.get() {
            let title = t(Text::SheetTitle);
            page::set_title_and_icon(&title, "icons/sheet.svg");
            page::keep_boss_view(Some(&title));
            sound::stop();
        } else {
            let puzzle = puzzle_name(&game.puzzle.read());
            let title = t_with(Text::PageTitle, &[("puzzle", &puzzle)]);
            page::set_title_and_icon(&title, "icons/icon.svg");
            page::keep_boss_view(None);
        }
    });
}
