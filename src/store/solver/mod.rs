//! Requests for the solver, and the search that is running.

mod driver;

use leptos::prelude::*;

use self::driver::Driver;
use super::{Focus, GameStore, Overlays};
use crate::puzzle::{Route, job::Job, solve::Ask};

/// A search that is running.
#[derive(Clone, PartialEq)]
pub struct Search {
    pub percent: u8,
    /// The best route so far, where the search goes on for a better one.
    pub found: Option<Route>,
    job: Job,
}

#[derive(Clone, Copy)]
enum Request {
    Ask(Ask),
    Review,
    Cancel,
    UseFound,
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub search: ReadSignal<Option<Search>>,
    set_search: WriteSignal<Option<Search>>,
    /// The latest request, until it is carried out.
    request: RwSignal<Option<Request>>,
    game: GameStore,
    overlays: Overlays,
    focus: Focus,
}

impl Solver {
    pub(super) fn new(game: GameStore, overlays: Overlays, focus: Focus) -> Self {
        let (search, set_search) = signal(None);
        Self {
            search,
            set_search,
            request: RwSignal::new(None),
            game,
            overlays,
            focus,
        }
    }

    /// Starts to carry out requests. The code for that is loaded after the first board.
    pub(super) fn run(self) {
        Driver::start_for(self);
    }

    pub fn is_wanted(self) -> bool {
        self.request.read().is_some() || self.game.status.get().can_be_reviewed
    }

    pub fn ask(self, ask: Ask) {
        self.overlays.close_dialog();
        self.request.set(Some(Request::Ask(ask)));
    }

    pub fn review(self) {
        self.request.set(Some(Request::Review));
    }

    pub fn cancel(self) {
        self.request.set(Some(Request::Cancel));
    }

    /// Ends the search with the best route that it has found.
    pub fn use_found(self) {
        self.request.set(Some(Request::UseFound));
    }
}
