//! What the page and the worker say to each other: JSON.

use serde::{Deserialize, Serialize};

use super::{Answer, Question};

/// The worker's files carry no hash, so the page checks that it has met one that speaks as it does.
/// Raise this with any change to the messages or their meaning.
pub const PROTOCOL: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker is listening.
    Ready {
        protocol: u32,
    },
    Progress {
        id: u32,
        percent: u8,
    },
    Done {
        id: u32,
        answer: Answer,
    },
}

impl Request {
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a message holds only what JSON can")
    }

    pub fn decode(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

impl Reply {
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a message holds only what JSON can")
    }

    pub fn decode(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}
