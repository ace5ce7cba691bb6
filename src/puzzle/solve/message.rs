//! What the page and the worker say to each other: strings of one field a line.

use super::{Answer, Ask, Question};
use crate::puzzle::{Board, Route, Rules};

/// The worker's files carry no hash, so the page checks that it has met one that speaks as it does.
/// Raise this with any change to the messages or their meaning.
pub const PROTOCOL: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub id: u32,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
        let Self { id, question } = self;
        let ask = match question.ask {
            Ask::Hint => "hint",
            Ask::Check => "check",
            Ask::Solution => "solution",
        };
        let (rules, start) = (encode_rules(question.rules), &question.start);
        let (columns, digits) = (start.columns(), start.to_digits());
        let mut text = format!("{ask}\n{id}\n{rules}\n{columns}\n{digits}");
        for route in std::iter::once(&question.steps).chain(&question.known) {
            text.push('\n');
            text.push_str(&route.to_string());
        }
        text
    }

    pub fn decode(text: &str) -> Option<Self> {
        let mut fields = text.split('\n');
        let ask = match fields.next()? {
            "hint" => Ask::Hint,
            "check" => Ask::Check,
            "solution" => Ask::Solution,
            _ => return None,
        };
        let id = fields.next()?.parse().ok()?;
        let rules = decode_rules(fields.next()?.parse().ok()?);
        let columns: u16 = fields.next()?.parse().ok()?;
        let start = Board::from_digits(fields.next()?, columns.into()).ok()?;
        let mut routes = fields.map(|field| field.parse::<Route>().ok());
        let question = Question {
            ask,
            rules,
            start,
            steps: routes.next()??,
            known: routes.collect::<Option<_>>()?,
        };
        Some(Self { id, question })
    }
}

impl Reply {
    pub fn encode(&self) -> String {
        match self {
            Self::Ready { protocol } => format!("ready\n{protocol}\n"),
            Self::Progress { id, percent } => format!("progress\n{id}\n{percent}"),
            Self::Done { id, answer } => match answer {
                Answer::Wins(route) => format!("wins\n{id}\n{route}"),
                Answer::NoRoute => format!("no-route\n{id}\n"),
                Answer::NotClearable { rewind_to } => {
                    let steps = rewind_to.map(|steps| steps.to_string());
                    format!("not-clearable\n{id}\n{}", steps.unwrap_or_default())
                }
            },
        }
    }

    pub fn decode(text: &str) -> Option<Self> {
        let (kind, rest) = text.split_once('\n')?;
        let (id, body) = rest.split_once('\n')?;
        let id = id.parse().ok()?;
        let answer = match (kind, body) {
            ("ready", "") => return Some(Self::Ready { protocol: id }),
            ("progress", percent) => {
                let percent = percent.parse::<u32>().ok()?.try_into().ok()?;
                return Some(Self::Progress { id, percent });
            }
            ("wins", route) => Answer::Wins(route.parse().ok()?),
            ("no-route", "") => Answer::NoRoute,
            ("not-clearable", "") => Answer::NotClearable { rewind_to: None },
            ("not-clearable", steps) => Answer::NotClearable {
                rewind_to: Some(steps.parse().ok()?),
            },
            _ => return None,
        };
        Some(Self::Done { id, answer })
    }
}

fn encode_rules(rules: Rules) -> u32 {
    u32::from(rules.equal_digits)
        | u32::from(rules.diagonals) << 1
        | u32::from(rules.long_lines) << 2
        | u32::from(rules.adds) << 3
}

fn decode_rules(bits: u32) -> Rules {
    Rules {
        equal_digits: bits & 1 != 0,
        diagonals: bits & 2 != 0,
        long_lines: bits & 4 != 0,
        adds: bits & 8 != 0,
    }
}
