//! The page's side of the solver's Web Worker.

use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, Worker};

pub use super::released::SolverWorker;
use crate::puzzle::job::{Job, PROTOCOL, WorkerMessage};

/// A running worker. Dropping it ends any search.
pub(crate) struct JobWorker {
    worker: Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl JobWorker {
    /// `on_message` gets `None` when the worker fails, or is from another release than the page.
    pub fn start(on_message: impl Fn(Option<WorkerMessage>) + 'static) -> Option<Self> {
        let worker = Worker::new("worker-start.js").ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // A handled error must not reach the page as an uncaught one.
            event.prevent_default();
            on_message(read(&event));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self {
            worker,
            _listener: listener,
        })
    }

    pub fn send(&self, job: &Job) {
        if let Ok(bytes) = postcard::to_allocvec(job) {
            _ = self.worker.post_message(&Uint8Array::from(&bytes[..]));
        }
    }
}

fn read(event: &Event) -> Option<WorkerMessage> {
    let data = event.dyn_ref::<MessageEvent>()?.data();
    match postcard::from_bytes(&data.dyn_ref::<Uint8Array>()?.to_vec()).ok()? {
        WorkerMessage::Ready { protocol } if protocol != PROTOCOL => None,
        message => Some(message),
    }
}

impl Drop for JobWorker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
