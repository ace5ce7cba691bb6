//! Runs the solver's searches in the worker, one at a time.

use std::time::Duration;

use leptos::prelude::*;

use super::{Focus, FocusRequest, GameStore, Overlays};
use crate::{
    game::Now,
    platform::worker::JobWorker,
    play::Session,
    puzzle::{
        Route,
        job::{Finding, Job, WorkerMessage},
        solve::Ask,
        stages::Progress,
    },
    text::Text,
};

/// A worker that says nothing for this long has hung, or is not going to start.
const PATIENCE: Duration = Duration::from_secs(8);

/// A search that is running.
#[derive(Clone, PartialEq)]
pub struct Search {
    pub percent: u8,
    /// The best route so far, where the search goes on for a better one.
    pub found: Option<Route>,
    job: Job,
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub search: ReadSignal<Option<Search>>,
    set_search: WriteSignal<Option<Search>>,
    worker: StoredValue<Worker, LocalStorage>,
    game: GameStore,
    overlays: Overlays,
    focus: Focus,
}

#[derive(Default)]
struct Worker {
    running: Option<JobWorker>,
    is_ready: bool,
    has_failed: bool,
    watchdog: Option<TimeoutHandle>,
}

impl Solver {
    pub(super) fn new(game: GameStore, overlays: Overlays, focus: Focus) -> Self {
        let (search, set_search) = signal(None::<Search>);
        let worker = StoredValue::new_local(Worker::default());
        let store = Self {
            search,
            set_search,
            worker,
            game,
            overlays,
            focus,
        };

        let is_stale = move |search: &Search| !game.with(|session| session.awaits(&search.job));
        Effect::new(move || {
            if search.with(|search| search.as_ref().is_some_and(is_stale)) {
                store.stop();
            }
        });
        let trial = Memo::new(move |_| game.with(Session::trial));
        Effect::new(move || trial.get().into_iter().for_each(|job| store.start(job)));
        // The worker is up by the time the player asks where it went wrong.
        Effect::new(move || {
            if game.status.get().can_be_reviewed {
                store.wake_worker();
            }
        });
        store
    }

    pub fn ask(self, ask: Ask) {
        self.overlays.close_dialog();
        let job = self.settle(|session, now| session.request(ask, now));
        if ask == Ask::Hint {
            self.focus.request(FocusRequest::Board);
        }
        job.into_iter().for_each(|job| self.start(job));
    }

    pub fn review(self) {
        let job = self.game.change(|session, _| session.request_review());
        job.into_iter().for_each(|job| self.start(job));
    }

    pub fn cancel(self) {
        self.stop();
        self.game.say(Text::SearchCancelled);
        self.focus.request(FocusRequest::Board);
    }

    /// Ends the search with the best route that it has found.
    pub fn use_found(self) {
        if let Some(search) = self.stop() {
            self.deliver(&search.job, Job::settle_for(search.found));
        }
    }

    fn start(self, job: Job) {
        if self
            .search
            .read_untracked()
            .as_ref()
            .is_some_and(|search| search.job == job)
        {
            return;
        }
        self.stop();
        // Where the page can answer by itself, a worker that has failed is not waited for again.
        if self.worker.read_value().has_failed && matches!(job, Job::Advise(_)) {
            return self.deliver(&job, job.stand_in());
        }
        self.set_search.set(Some(Search {
            percent: 0,
            found: None,
            job,
        }));
        self.wake_worker();
        self.send();
        self.watch();
    }

    /// A search cannot be interrupted, so a busy worker is ended, and a new one started when needed.
    fn stop(self) -> Option<Search> {
        let search = self.take_search()?;
        let mut worker = self.worker.write_value();
        if std::mem::take(&mut worker.is_ready) {
            worker.running = None;
        }
        Some(search)
    }

    fn take_search(self) -> Option<Search> {
        self.worker
            .write_value()
            .watchdog
            .take()
            .iter()
            .for_each(TimeoutHandle::clear);
        self.set_search.write().take()
    }

    fn wake_worker(self) {
        let mut worker = self.worker.write_value();
        if worker.running.is_none() {
            // A message is handled outside the listener, since handling it may drop the listener.
            let hear = move |message| queue_microtask(move || self.hear(message));
            worker.running = JobWorker::start(hear);
            if worker.running.is_none() {
                hear(None);
            }
        }
    }

    fn send(self) {
        let (worker, search) = (self.worker.read_value(), self.search.read_untracked());
        if let (true, Some(worker), Some(search)) = (worker.is_ready, &worker.running, &*search) {
            worker.send(&search.job);
        }
    }

    /// Starts the wait for the worker's next word afresh.
    fn watch(self) {
        let watchdog = set_timeout_with_handle(move || self.hear(None), PATIENCE).ok();
        let earlier = std::mem::replace(&mut self.worker.write_value().watchdog, watchdog);
        earlier.iter().for_each(TimeoutHandle::clear);
    }

    /// `None` means that the worker has failed.
    fn hear(self, message: Option<WorkerMessage>) {
        match message {
            Some(WorkerMessage::Ready { .. }) => {
                self.worker
                    .update_value(|worker| (worker.is_ready, worker.has_failed) = (true, false));
                self.send();
            }
            Some(WorkerMessage::Progress(progress)) => {
                self.watch();
                match (progress, &mut *self.set_search.write()) {
                    (Progress::Percent(percent), Some(search)) => search.percent = percent,
                    (Progress::Better(route), Some(search)) => search.found = Some(route),
                    (_, None) => {}
                }
            }
            Some(WorkerMessage::Done(finding)) => {
                if let Some(search) = self.take_search() {
                    self.deliver(&search.job, finding);
                }
            }
            None => {
                let search = self.take_search();
                self.worker.set_value(Worker {
                    has_failed: true,
                    ..Worker::default()
                });
                if let Some(Search { job, found, .. }) = search {
                    let finding =
                        found.map_or_else(|| job.stand_in(), |it| Job::settle_for(Some(it)));
                    self.deliver(&job, finding);
                }
            }
        }
    }

    fn deliver(self, job: &Job, finding: Finding) {
        self.focus.request(FocusRequest::FollowCursor);
        self.settle(|session, now| session.receive(job, finding, now));
    }

    /// Makes a change that may put a solution or a review on the screen.
    fn settle<T>(self, change: impl FnOnce(&mut Session, Now) -> T) -> T {
        let shows_game = move || self.game.status.get_untracked().is_own_game();
        let (showed_game, result) = (shows_game(), self.game.change(change));
        if showed_game != shows_game() {
            self.game.change_scene(|_, _| ());
            self.focus.request(FocusRequest::Board);
        }
        result
    }
}
