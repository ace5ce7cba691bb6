//! The page's state, one store for each job.
//!
//! A store is a `Copy` handle that a component takes from the context. Its public fields are
//! read-only signals and memos, and only its methods write.

mod board;
mod challenges;
mod controls;
mod daily;
mod data;
mod earlier_win;
mod feel;
mod focus;
mod game;
mod language;
mod navigation;
mod notices;
mod overlays;
mod sharing;
mod solver;

use std::time::Duration;

use leptos::prelude::*;

pub use self::{
    board::BoardStore,
    challenges::{Challenges, Rival},
    controls::Controls,
    daily::DailyStore,
    data::DataStore,
    earlier_win::EarlierWin,
    focus::{Focus, FocusRequest},
    game::GameStore,
    language::LanguageStore,
    navigation::{Navigation, Startup},
    notices::{Alert, Notices},
    overlays::{Dialog, Overlays},
    sharing::Sharing,
    solver::Solver,
};

/// Makes the stores, each from those before it. Must be called inside the `Router`.
pub fn provide_stores(startup: Startup) {
    let Startup { session, arrival } = startup;
    let notices = provide(Notices::new());
    let focus = provide(Focus::new());
    let overlays = provide(Overlays::new(focus));
    let game = provide(GameStore::new(session, notices, overlays));
    let board = provide(BoardStore::new(game));
    let language = provide(LanguageStore::new(game, notices));
    provide(Solver::new(game, overlays, focus));
    provide(Controls::new(game, board, overlays, focus));
    let challenges = provide(Challenges::new(game, notices));
    let navigation = Navigation::new(game, overlays, notices, language, focus, challenges);
    provide(navigation).start(arrival);
    provide(Sharing::new(game, overlays));
}

/// Makes the stores, and starts the work, that can wait until the first board is playable.
pub fn provide_later_stores() {
    let (game, overlays) = (use_game(), use_overlays());
    provide(EarlierWin::new(game, use_challenges(), use_focus()));
    provide(DailyStore::new(game));
    provide(DataStore::new(game, overlays));
    feel::answer_matches(game, use_board(), overlays);
    use_solver().run();
}

fn provide<T: Copy + Send + Sync + 'static>(store: T) -> T {
    provide_context(store);
    store
}

/// Runs work that reads every result once the page has been painted, so that no board waits for it.
pub fn after_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(work, Duration::ZERO));
}

pub fn use_game() -> GameStore {
    expect_context()
}

pub fn use_board() -> BoardStore {
    expect_context()
}

pub fn use_controls() -> Controls {
    expect_context()
}

pub fn use_solver() -> Solver {
    expect_context()
}

pub fn use_navigation() -> Navigation {
    expect_context()
}

pub fn use_overlays() -> Overlays {
    expect_context()
}

pub fn use_notices() -> Notices {
    expect_context()
}

pub fn use_language() -> LanguageStore {
    expect_context()
}

pub fn use_focus() -> Focus {
    expect_context()
}

pub fn use_sharing() -> Sharing {
    expect_context()
}

pub fn use_daily() -> DailyStore {
    expect_context()
}

pub fn use_challenges() -> Challenges {
    expect_context()
}

pub fn use_earlier_win() -> EarlierWin {
    expect_context()
}

pub fn use_data() -> DataStore {
    expect_context()
}
