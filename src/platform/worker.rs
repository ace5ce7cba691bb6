//! The page's side of the solver's Web Worker.

use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Event, MessageEvent, Worker};

use crate::puzzle::solve::message::{PROTOCOL, Reply, Request};

/// A running worker. Dropping it ends any search.
pub struct SolverWorker {
    worker: Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl SolverWorker {
    /// `on_reply` gets `None` when the worker fails, or is from another release than the page.
    pub fn start(on_reply: impl Fn(Option<Reply>) + 'static) -> Option<Self> {
        let worker = Worker::new("worker-start.js").ok()?;
        let listener = Closure::<dyn Fn(Event)>::wrap(Box::new(move |event: Event| {
            // A handled error must not reach the page as an uncaught one.
            event.prevent_default();
            let text = event
                .dyn_ref::<MessageEvent>()
                .and_then(|message| message.data().as_string());
            let is_ours = |reply: &Reply| !matches!(reply, Reply::Ready { protocol } if *protocol != PROTOCOL);
            on_reply(text.as_deref().and_then(Reply::decode).filter(is_ours));
        }));
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self {
            worker,
            _listener: listener,
        })
    }

    pub fn send(&self, request: &Request) {
        _ = self.worker.post_message(&JsValue::from(request.encode()));
    }
}

impl Drop for SolverWorker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
