//! What release 1.0 had in `dom` and `worker`, for programs written against it. Nothing in the
//! crate uses it.

use std::{cell::Cell, rc::Rc, time::Duration};

use leptos::prelude::set_timeout;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, EventTarget};

use super::{
    dom::{find, focus, reveal, show_modal},
    worker::JobWorker,
};
use crate::puzzle::{
    job::{Finding, Job, WorkerMessage},
    solve::message::{PROTOCOL, Reply, Request},
    stages::Progress,
};

/// A worker that takes one [`Request`] at a time.
pub struct SolverWorker {
    worker: JobWorker,
    id: Rc<Cell<u32>>,
}

impl SolverWorker {
    pub fn start(on_reply: impl Fn(Option<Reply>) + 'static) -> Option<Self> {
        let id = Rc::new(Cell::new(0));
        let latest = Rc::clone(&id);
        let worker = JobWorker::start(move |message| {
            let id = latest.get();
            on_reply(match message {
                Some(WorkerMessage::Ready { .. }) => Some(Reply::Ready { protocol: PROTOCOL }),
                Some(WorkerMessage::Progress(Progress::Percent(percent))) => {
                    Some(Reply::Progress { id, percent })
                }
                Some(WorkerMessage::Done(Finding::Advice(advice))) => Some(Reply::Done {
                    id,
                    answer: advice.answer,
                }),
                _ => None,
            });
        })?;
        Some(Self { worker, id })
    }

    pub fn send(&self, request: &Request) {
        self.id.set(request.id);
        self.worker.send(&Job::Advise(request.question.clone()));
    }
}

#[deprecated = "use Leptos's `window_event_listener` or `on:`"]
pub fn listen(target: &EventTarget, event: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    _ = target.add_event_listener_with_callback(event, handler.unchecked_ref());
}

#[deprecated = "use Leptos's `set_timeout`"]
pub fn after(milliseconds: u32, task: impl FnOnce() + 'static) {
    set_timeout(task, Duration::from_millis(milliseconds.into()));
}

#[deprecated = "use a `NodeRef` and `focus`"]
pub fn focus_first(selector: &str) {
    find(selector).filter(focus).iter().for_each(reveal);
}

#[deprecated = "use a reactive attribute"]
pub fn move_mark(selector: &str, attribute: &str) {
    if let Some(marked) = find(&format!("[{attribute}]")) {
        _ = marked.remove_attribute(attribute);
    }
    if let Some(element) = find(selector) {
        _ = element.set_attribute(attribute, "");
        reveal(&element);
    }
}

#[deprecated = "use a `NodeRef` and `show_modal`"]
pub fn set_modal(selector: &str, is_open: bool) {
    if let Some(dialog) = find(selector) {
        show_modal(dialog.unchecked_ref(), is_open);
    }
}
