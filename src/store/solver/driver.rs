//! Runs the solver's searches in the worker, one at a time.

use std::time::Duration;

use leptos::prelude::*;

use super::{Request, Search, Solver};
use crate::{
    game::Now,
    platform::{clock, worker::JobWorker},
    play::Session,
    puzzle::{
        job::{Finding, Job, WorkerMessage},
        solve::Ask,
        stages::Progress,
    },
    store::{Focus, FocusRequest, GameStore},
    text::Text,
};

/// A worker that says nothing for this long has hung, or is not going to start.
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Clone, Copy)]
pub(super) struct Driver {
    search: ReadSignal<Option<Search>>,
    set_search: WriteSignal<Option<Search>>,
    worker: StoredValue<Worker, LocalStorage>,
    game: GameStore,
    focus: Focus,
}

#[derive(Default)]
struct Worker {
    running: Option<JobWorker>,
    is_ready: bool,
    has_failed: bool,
}

impl Driver {
    pub fn start_for(solver: Solver) {
        let Solver {
            search,
            set_search,
            request,
            game,
            focus,
            ..
        } = solver;
        let worker = StoredValue::new_local(Worker::default());
        let driver = Self {
            search,
            set_search,
            worker,
            game,
            focus,
        };

        Effect::new(move || {
            if let Some(latest) = request.get() {
                request.set(None);
                untrack(|| driver.carry_out(latest));
            }
        });
        // Any news of the search starts the wait afresh.
        Effect::new(move || {
            if search.read().is_some() {
                clock::after_in_scope(PATIENCE, move || driver.hear(None));
            }
        });
        let is_stale = move |search: &Search| !game.with(|session| session.awaits(&search.job));
        Effect::new(move || {
            if search.with(|search| search.as_ref().is_some_and(is_stale)) {
                driver.stop();
            }
        });
        let has_trial = Memo::new(move |_| game.with(Session::has_trial));
        Effect::new(move || {
            if has_trial.get() {
                let job = game.change(|session, _| session.request_judgement());
                job.into_iter().for_each(|job| driver.start(job));
            }
        });
        // The worker is up by the time the player asks where it went wrong.
        Effect::new(move || {
            if game.status.get().can_be_reviewed {
                driver.wake_worker();
            }
        });
    }

    fn carry_out(self, request: Request) {
        let job = match request {
            Request::Ask(ask) => {
                if ask == Ask::Hint {
                    self.focus.request(FocusRequest::Board);
                }
                self.settle(|session, now| session.request(ask, now))
            }
            Request::Review => self.game.change(|session, _| session.request_review()),
            Request::Cancel => {
                self.stop();
                self.game.say(Text::SearchCancelled);
                return self.focus.request(FocusRequest::Board);
            }
            Request::UseFound => {
                if let Some(search) = self.stop() {
                    self.deliver(&search.job, Job::settle_for(search.found));
                }
                return;
            }
        };
        job.into_iter().for_each(|job| self.start(job));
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

    /// `None` means that the worker has failed.
    fn hear(self, message: Option<WorkerMessage>) {
        match message {
            Some(WorkerMessage::Ready { .. }) => {
                self.worker
                    .update_value(|worker| (worker.is_ready, worker.has_failed) = (true, false));
                self.send();
            }
            Some(WorkerMessage::Progress(progress)) => {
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
