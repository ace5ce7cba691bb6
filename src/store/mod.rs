//! The page's state, one store for each job.
//!
//! A store is a `Copy` handle that a component takes from the context. Its public fields are
//! read-only signals and memos, and only its methods write.

mod best_score;
mod board;
mod challenges;
mod controls;
mod daily;
mod data;
mod editor;
mod feel;
mod focus;
mod game;
mod language;
mod navigation;
mod overlays;
mod sharing;
mod solver;
mod training;

use leptos::prelude::*;

pub use self::{
    best_score::BestScoreGuard,
    board::{BoardStore, CellLook},
    challenges::{Challenges, Rival},
    controls::Controls,
    daily::DailyStore,
    data::DataStore,
    editor::EditorStore,
    focus::{Focus, FocusRequest},
    game::GameStore,
    language::LanguageStore,
    navigation::Navigation,
    overlays::Overlays,
    sharing::Sharing,
    solver::Solver,
    training::Training,
};
pub(crate) use crate::screen::{Alert, Dialog};

/// Opens what the address names, and makes each store from those before it.
pub fn provide_stores() {
    let (session, link) = navigation::open_first_puzzle();
    let focus = provide(Focus::new());
    let overlays = provide(Overlays::new(focus));
    let game = provide(GameStore::new(session, overlays));
    let board = provide(BoardStore::new(game));
    let data = provide(DataStore::new(game, overlays));
    let language = provide(LanguageStore::new(game));
    let guard = provide(BestScoreGuard::new(overlays));
    let controls = provide(Controls::new(game, board, overlays, focus, data, guard));
    let solver = provide(Solver::new(game, controls, guard, focus));
    let challenges = provide(Challenges::new(game));
    let navigation = provide(Navigation::new(game, overlays, language, focus, challenges));
    provide(EditorStore::new(game, overlays, navigation, solver));
    provide(Training::new(game, navigation, solver));
    navigation.start(link);
    provide(Sharing::new(game, overlays));
    provide(DailyStore::new(game));
}

fn provide<T: Copy + Send + Sync + 'static>(store: T) -> T {
    provide_context(store);
    store
}

/// Declares, for each store, the function that takes it from the context.
macro_rules! hooks {
    ($($name:ident: $store:ty,)*) => {
        $(pub fn $name() -> $store {
            expect_context()
        })*
    };
}

hooks! {
    use_best_score_guard: BestScoreGuard,
    use_board: BoardStore,
    use_challenges: Challenges,
    use_controls: Controls,
    use_daily: DailyStore,
    use_data: DataStore,
    use_editor: EditorStore,
    use_focus: Focus,
    use_game: GameStore,
    use_language: LanguageStore,
    use_navigation: Navigation,
    use_overlays: Overlays,
    use_sharing: Sharing,
    use_solver: Solver,
    use_training: Training,
}
