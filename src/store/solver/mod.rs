//! Requests for the solver. Its searches run in the worker, one at a time.

mod worker;

use futures::future::{AbortHandle, abortable};
use leptos::{prelude::*, task::spawn_local};

use self::worker::{Failure, Worker};
use super::{BestScoreGuard, Controls, Focus, FocusRequest, GameStore};
use crate::{
    game::Now,
    play::Session,
    puzzle::{
        Route, Step,
        job::{Finding, Job},
        solve::Ask,
        stages::Progress,
    },
    text::Text,
};

/// A search that the player is waiting for.
#[derive(Clone, Default, PartialEq)]
pub struct Search {
    pub percent: u8,
    /// The best route so far, where the search goes on for a better one.
    pub found: Option<Route>,
}

#[derive(Default)]
struct Driver {
    /// The worker, between two searches. A running search owns it.
    idle: Option<Worker>,
    running: Option<(Job, AbortHandle)>,
    has_failed: bool,
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub search: ReadSignal<Option<Search>>,
    set_search: WriteSignal<Option<Search>>,
    driver: StoredValue<Driver, LocalStorage>,
    game: GameStore,
    controls: Controls,
    guard: BestScoreGuard,
    focus: Focus,
}

impl Solver {
    pub(super) fn new(
        game: GameStore,
        controls: Controls,
        guard: BestScoreGuard,
        focus: Focus,
    ) -> Self {
        let (search, set_search) = signal(None);
        let solver = Self {
            search,
            set_search,
            driver: StoredValue::new_local(Driver::default()),
            game,
            controls,
            guard,
            focus,
        };
        Effect::new(move || {
            game.with(|_| ());
            untrack(|| solver.keep_up());
        });
        solver
    }

    pub fn ask(self, ask: Ask) {
        let costs = self.game.peek(Session::solver_costs_best_score);
        self.guard.run(costs, move || self.request(ask));
    }

    fn request(self, ask: Ask) {
        if ask == Ask::Hint {
            self.focus.request(FocusRequest::Board);
        }
        if let Some(job) = self.change(|session, now| session.request(ask, now)) {
            self.start(job, true);
        }
    }

    pub fn review(self) {
        if let Some(job) = self.change(|session, _| session.request_review()) {
            self.start(job, true);
        }
    }

    /// Reviews a line of an attempt at the open puzzle, whatever the game's is now.
    pub(super) fn review_of(self, attempt: &str, line: &[Step]) {
        if let Some(job) = self.change(|session, _| session.request_review_of(attempt, line)) {
            self.start(job, true);
        }
    }

    pub fn cancel(self) {
        self.stop();
        self.game.say(Text::SearchCancelled);
        self.focus.request(FocusRequest::Board);
    }

    /// Ends the search with the best route that it has found.
    pub fn use_found(self) {
        let found = self.found();
        if let Some(job) = self.stop() {
            self.deliver(&job, Job::settle_for(found));
        }
    }

    /// Drops a search that the board has moved on from, and starts one that the session needs.
    fn keep_up(self) {
        let is_wanted = |(job, _): &(Job, _)| self.game.peek(|session| session.awaits(job));
        let is_busy = self
            .driver
            .read_value()
            .running
            .as_ref()
            .is_some_and(is_wanted);
        // A pair that the player has tried comes before any other search.
        let is_awaited = self.game.peek(Session::has_trial);
        if is_busy && !is_awaited {
            return;
        }
        if !is_busy {
            self.stop();
        }
        if let Some(job) = self.game.consult(Session::follow_up) {
            self.start(job, is_awaited);
        } else if !is_busy && self.game.status.get().can_be_reviewed {
            // It is up by the time the player asks where it went wrong.
            let mut driver = self.driver.write_value();
            driver.idle.get_or_insert_with(Worker::start);
        }
    }

    /// A search that the player does not await runs unseen.
    fn start(self, job: Job, is_awaited: bool) {
        let is_it = |(running, _): &(Job, _)| *running == job;
        if self.driver.read_value().running.as_ref().is_some_and(is_it) {
            return;
        }
        self.stop();
        // Where the page can answer by itself, a worker that has failed is not waited for again.
        let stand_in = self.driver.read_value().has_failed.then(|| job.stand_in());
        if let Some(finding) = stand_in.filter(|it| it.is_conclusive() || !is_awaited) {
            return self.deliver(&job, finding);
        }
        self.set_search.set(is_awaited.then(Search::default));
        let (search, handle) = abortable(self.run(job.clone()));
        self.driver.write_value().running = Some((job, handle));
        spawn_local(async { _ = search.await });
    }

    async fn run(self, job: Job) {
        let idle = self.driver.write_value().idle.take();
        let mut worker = idle.unwrap_or_else(Worker::start);
        let result = worker.run(&job, |progress| self.note(progress)).await;
        self.driver.set_value(Driver {
            idle: result.is_ok().then_some(worker),
            running: None,
            has_failed: result.is_err(),
        });
        let search = self.set_search.write().take();
        match result {
            Ok(finding) => self.deliver(&job, finding),
            Err(failure) => self.make_do(&job, search, failure),
        }
    }

    /// Gives what the page can say by itself. Where that is nothing, the player is told the cause.
    fn make_do(self, job: &Job, search: Option<Search>, failure: Failure) {
        let is_awaited = search.is_some();
        let finding = match search.and_then(|it| it.found) {
            Some(route) => Job::settle_for(Some(route)),
            None => job.stand_in(),
        };
        let is_answered = finding.is_conclusive() || !is_awaited;
        // A pair that was tried must be let go of, with a verdict or without.
        if is_answered || self.game.peek(Session::has_trial) {
            self.deliver(job, finding);
        }
        if !is_answered {
            self.game.say(match failure {
                Failure::NotLoaded => Text::SolverNotLoaded,
                Failure::Stopped => Text::SolverStopped,
            });
        }
    }

    fn note(self, progress: Progress) {
        match (progress, &mut *self.set_search.write()) {
            (Progress::Percent(percent), Some(search)) => search.percent = percent,
            (Progress::Better(route), Some(search)) => search.found = Some(route),
            (_, None) => {}
        }
    }

    fn found(self) -> Option<Route> {
        self.search.read_untracked().as_ref()?.found.clone()
    }

    fn stop(self) -> Option<Job> {
        let (job, handle) = self.driver.write_value().running.take()?;
        handle.abort();
        self.set_search.set(None);
        Some(job)
    }

    fn deliver(self, job: &Job, finding: Finding) {
        self.change(|session, now| session.receive(job, finding, now));
    }

    /// Makes a change that may mark cells, or put a solution or a review on the screen.
    fn change<T>(self, change: impl FnOnce(&mut Session, Now) -> T) -> T {
        let shown = |session: &Session| (session.scene(), session.message());
        let (scene, message) = self.game.peek(shown);
        let result = self.game.change(change);
        match self.game.peek(shown) {
            (now, _) if now != scene => self.controls.enter_scene(),
            (_, now) if now != message => self.focus.request(FocusRequest::FollowCursor),
            _ => {}
        }
        result
    }
}
