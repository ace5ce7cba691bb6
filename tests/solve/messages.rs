//! What the page and the worker say to each other.

use number_match::puzzle::Rules;
use number_match::puzzle::solve::message::{PROTOCOL, Reply, Request};
use number_match::puzzle::solve::{Answer, Ask};
use proptest::prelude::*;

use crate::player::question;
use crate::{board, route, seeded};

fn requests() -> Vec<Request> {
    let known = [route("0-1 add 2-3"), route("")];
    let questions = [
        question(
            Ask::Hint,
            Rules::MATCH,
            &board("1102"),
            &route("0-1 add").0,
            &known,
        ),
        question(Ask::Check, Rules::CLASSIC, &board("5"), &[], &[]),
        question(
            Ask::Solution,
            Rules::TEN,
            &board("191928"),
            &[],
            &known[1..],
        ),
    ];
    questions
        .map(|question| Request {
            id: u32::MAX,
            question,
        })
        .into()
}

fn replies() -> Vec<Reply> {
    let answers = [
        Answer::Wins(route("0-1 add 2-1079")),
        Answer::Wins(route("")),
        Answer::NoRoute,
        Answer::NotClearable { rewind_to: None },
        Answer::NotClearable { rewind_to: Some(0) },
    ];
    let mut replies = Vec::from(answers.map(|answer| Reply::Done { id: 7, answer }));
    replies.push(Reply::Ready { protocol: PROTOCOL });
    replies.push(Reply::Progress { id: 0, percent: 99 });
    replies
}

#[test]
fn every_message_survives_the_trip() {
    for request in requests() {
        assert_eq!(Request::decode(&request.encode()), Some(request));
    }
    for reply in replies() {
        assert_eq!(Reply::decode(&reply.encode()), Some(reply));
    }
}

#[test]
fn other_text_is_refused() {
    for text in [
        "",
        "wins",
        "wins\n-1\n",
        "wins\n1\n0-",
        "progress\n1\n256",
        "hint\n1\n15\n0\n11\n",
    ] {
        assert_eq!(
            (Request::decode(text), Reply::decode(text)),
            (None, None),
            "{text}"
        );
    }
}

fn damaged_message() -> impl Strategy<Value = String> {
    let mut messages: Vec<_> = requests().iter().map(Request::encode).collect();
    messages.extend(replies().iter().map(Reply::encode));
    let damage = (
        prop::sample::select(messages),
        any::<prop::sample::Index>(),
        "[0-9\n é-]{0,3}",
    );
    damage.prop_map(|(mut text, at, noise)| {
        let at = at.index(text.len());
        text.replace_range(at..=at, &noise);
        text
    })
}

proptest! {
    #![proptest_config(seeded::cases(2000))]

    #[test]
    fn a_damaged_message_is_refused_or_is_a_message(text in damaged_message()) {
        if let Some(request) = Request::decode(&text) {
            prop_assert_eq!(Request::decode(&request.encode()), Some(request));
        }
        if let Some(reply) = Reply::decode(&text) {
            prop_assert_eq!(Reply::decode(&reply.encode()), Some(reply));
        }
    }
}
