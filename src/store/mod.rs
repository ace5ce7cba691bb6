//! The page's state, one store for each job.
//!
//! A store is a `Copy` handle that a component takes from the context. Its public fields are
//! read-only signals and memos, and only its methods write.

mod board;
mod controls;
mod data;
mod focus;
mod game;
mod language;
mod navigation;
mod notices;
mod overlays;
mod sharing;
mod solver;

use leptos::prelude::*;

pub use self::{
    board::BoardStore,
    controls::Controls,
    data::DataStore,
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
    provide(Navigation::new(game, overlays, notices, language, focus)).start(arrival);
    provide(Sharing::new(game, overlays));
    provide(DataStore::new(game, overlays, notices));
}

fn provide<T: Copy + Send + Sync + 'static>(store: T) -> T {
    provide_context(store);
    store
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

pub fn use_data() -> DataStore {
    expect_context()
}
