//! The solver's worker, as something to await.

use std::time::Duration;

use futures::{
    StreamExt,
    channel::mpsc::{self, UnboundedReceiver, UnboundedSender},
};
use leptos::prelude::set_timeout_with_handle;

use crate::{
    platform::worker::JobWorker,
    puzzle::{
        job::{Finding, Job, WorkerMessage},
        stages::Progress,
    },
};

/// A worker that says nothing for this long has hung, or is not going to start.
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    NotLoaded,
    Stopped,
}

/// A search cannot be interrupted, so dropping this ends the worker.
pub struct Worker {
    /// `None` where the browser would not start one.
    worker: Option<JobWorker>,
    /// `None` among them means that the worker has failed.
    messages: UnboundedReceiver<Option<WorkerMessage>>,
    sender: UnboundedSender<Option<WorkerMessage>>,
    is_ready: bool,
}

impl Worker {
    pub fn start() -> Self {
        let (sender, messages) = mpsc::unbounded();
        let listener = sender.clone();
        Self {
            worker: JobWorker::start(move |message| _ = listener.unbounded_send(message)),
            messages,
            sender,
            is_ready: false,
        }
    }

    pub async fn run(&mut self, job: &Job, report: impl Fn(Progress)) -> Result<Finding, Failure> {
        if !self.is_ready {
            self.next_message().await.ok_or(Failure::NotLoaded)?;
            self.is_ready = true;
        }
        self.worker.as_ref().ok_or(Failure::NotLoaded)?.send(job);
        loop {
            match self.next_message().await.ok_or(Failure::Stopped)? {
                WorkerMessage::Progress(progress) => report(progress),
                WorkerMessage::Done(finding) => return Ok(finding),
                WorkerMessage::Ready { .. } => {}
            }
        }
    }

    async fn next_message(&mut self) -> Option<WorkerMessage> {
        self.worker.as_ref()?;
        let sender = self.sender.clone();
        let timer = set_timeout_with_handle(move || _ = sender.unbounded_send(None), PATIENCE);
        let message = self.messages.next().await;
        timer.ok()?.clear();
        message?
    }
}
