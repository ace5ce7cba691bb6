//! The Web Worker that runs the solver's full search, so that the page never waits for it.

#[cfg(target_arch = "wasm32")]
fn main() {
    use number_match::puzzle::solve::answer;
    use number_match::puzzle::solve::message::{PROTOCOL, Reply, Request};
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }

    // A thrown error reaches the page as the worker's `error` event.
    fn post(reply: &Reply) {
        scope().post_message(&reply.encode().into()).unwrap_throw();
    }

    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let text = event.data().as_string().unwrap_or_default();
        let Request { id, question } = Request::decode(&text).expect_throw("unreadable request");
        let answer = answer(&question, &mut |percent| {
            post(&Reply::Progress { id, percent });
        });
        post(&Reply::Done { id, answer });
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Reply::Ready { protocol: PROTOCOL });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
