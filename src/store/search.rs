//! Runs the solver's searches in the worker, one at a time.

use super::{Cause, Store, refresh};
use crate::{
    platform::{clock, dom, worker::SolverWorker},
    puzzle::solve::{
        Answer, Ask,
        message::{Reply, Request},
        quick_answer,
    },
    session::Inquiry,
    text::Text,
};

/// A worker that has not come up by then is given up on.
const START_TIMEOUT_MS: u32 = 8000;

#[derive(Default)]
pub(super) struct Searcher {
    worker: Option<SolverWorker>,
    is_ready: bool,
    /// The worker failed, so the page's small search stands in until the next visit.
    is_broken: bool,
    pending: Option<Request>,
    last_id: u32,
}

impl Searcher {
    fn awaits(&self, id: u32) -> bool {
        self.pending
            .as_ref()
            .is_some_and(|request| request.id == id)
    }

    fn send_if_ready(&self) {
        if let (true, Some(worker), Some(request)) = (self.is_ready, &self.worker, &self.pending) {
            worker.send(request);
        }
    }
}

impl Store {
    pub(super) fn ask(&'static self, ask: Ask) {
        if self
            .inner()
            .searcher
            .pending
            .as_ref()
            .is_some_and(|it| it.question.ask == ask)
        {
            return;
        }
        self.end_search();
        let inquiry = self.inner().desk.ask(ask, clock::now());
        let Inquiry::Search(question) = inquiry else {
            return self.answered(ask);
        };
        refresh(self.search_percent, 0);
        refresh(self.is_searching, true);

        let searcher = &mut self.inner().searcher;
        searcher.last_id += 1;
        let id = searcher.last_id;
        searcher.pending = Some(Request { id, question });
        if searcher.worker.is_none() && !searcher.is_broken {
            // A reply is handled outside the listener, since handling it may drop the listener.
            searcher.worker =
                SolverWorker::start(move |reply| dom::after(0, move || self.hear(reply)));
        }
        searcher.send_if_ready();
        let patience = if searcher.worker.is_some() {
            START_TIMEOUT_MS
        } else {
            0
        };
        dom::after(patience, move || {
            let is_waiting = |searcher: &Searcher| !searcher.is_ready && searcher.awaits(id);
            if is_waiting(&self.inner().searcher) {
                self.hear(None);
            }
        });
    }

    pub(super) fn cancel_search(&self) {
        self.end_search();
        self.say(Text::SearchCancelled);
        self.focus_board();
    }

    pub(super) fn drop_stale_search(&self) {
        let inner = self.inner();
        let is_stale = inner
            .searcher
            .pending
            .as_ref()
            .is_some_and(|it| !inner.desk.is_current(&it.question));
        drop(inner);
        if is_stale {
            self.end_search();
        }
    }

    /// A search cannot be interrupted, so a busy worker is ended, and a new one started when needed.
    fn end_search(&self) {
        let searcher = &mut self.inner().searcher;
        if searcher.pending.take().is_some() && std::mem::take(&mut searcher.is_ready) {
            searcher.worker = None;
        }
        refresh(self.is_searching, false);
    }

    /// `None` means that the worker has failed.
    fn hear(&'static self, reply: Option<Reply>) {
        let Some((request, answer)) = self.answer_in(reply) else {
            return;
        };
        self.inner()
            .desk
            .hear(&request.question, answer, clock::now());
        refresh(self.is_searching, false);
        self.answered(request.question.ask);
        self.settle(Cause::Action);
    }

    fn answer_in(&self, reply: Option<Reply>) -> Option<(Request, Answer)> {
        let searcher = &mut self.inner().searcher;
        match reply {
            Some(Reply::Ready { .. }) => {
                searcher.is_ready = searcher.worker.is_some();
                searcher.send_if_ready();
            }
            Some(Reply::Progress { id, percent }) if searcher.awaits(id) => {
                refresh(self.search_percent, percent.into());
            }
            Some(Reply::Done { id, answer }) if searcher.awaits(id) => {
                return Some((searcher.pending.take()?, answer));
            }
            Some(_) => {}
            None => {
                (searcher.worker, searcher.is_ready, searcher.is_broken) = (None, false, true);
                let request = searcher.pending.take()?;
                let answer = quick_answer(&request.question);
                return Some((request, answer));
            }
        }
        None
    }

    fn answered(&self, ask: Ask) {
        if ask == Ask::Solution && self.inner().desk.aside().is_some() {
            refresh(self.is_playing_back, true);
            self.focus_board();
        } else if ask == Ask::Hint {
            self.follow_cursor();
        } else if dom::focus_is_within(".message") {
            // The Cancel button is about to go.
            self.focus_board();
        }
    }
}
