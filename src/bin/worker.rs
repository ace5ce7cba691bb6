//! The Web Worker that runs the solver's full search, so that the page never waits for it.

#[cfg(target_arch = "wasm32")]
fn main() {
    use js_sys::Uint8Array;
    use number_match::puzzle::job::{Job, PROTOCOL, WorkerMessage};
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }

    // A thrown error reaches the page as the worker's `error` event.
    fn post(message: &WorkerMessage) {
        let bytes = postcard::to_allocvec(message).unwrap_throw();
        let bytes = Uint8Array::from(&bytes[..]);
        scope().post_message(&bytes).unwrap_throw();
    }

    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let bytes = Uint8Array::new(&event.data()).to_vec();
        let job: Job = postcard::from_bytes(&bytes).expect_throw("unreadable job");
        let finding = job.run(&mut |progress| post(&WorkerMessage::Progress(progress)));
        post(&WorkerMessage::Done(finding));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&WorkerMessage::Ready { protocol: PROTOCOL });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
