use leptos::prelude::*;

use super::{
    widgets::{
        Button, all, div, live, nothing, progress, rebuilt, region, shown_while, text, unseen,
    },
    wording::Wording,
};
use crate::{
    platform::locale::t,
    session::{Feedback, Move, State, Verdict},
    store::{Action, Message, use_store},
    text::Text,
};

/// The status line, with the one thing that it may offer: the tutorial, a rewind, or Cancel.
#[component]
pub fn MessageLine() -> AnyView {
    let store = use_store();
    let offers_tutorial = move || {
        let Message { feedback, note, .. } = store.message.get();
        let standing = store.standing.get_untracked();
        let is_plain_start = standing.state == State::Playing && standing.score.is_none();
        store.offers_tutorial.get()
            && feedback == Feedback::Opened
            && note.is_none()
            && is_plain_start
    };
    let status = rebuilt(move || {
        if store.is_searching.get() {
            return text("span", "searching", t(Text::Searching));
        }
        // Another puzzle has other opening words.
        store.puzzle.track();
        let digit_in = |index| store.cell(index).get_untracked().digit;
        let (standing, sheet) = (store.standing.get_untracked(), store.sheet.get_untracked());
        let mut wording = Wording::of(store.message.get(), standing, sheet, &digit_in);
        if offers_tutorial() {
            wording.seen = wording.seen + " " + &t(Text::TutorialOffer);
        }
        all(vec![text("span", "", wording.seen), unseen(wording.unseen)])
    });
    let search = shown_while(
        move || store.is_searching.get(),
        move || {
            let bar = live(move || progress(t(Text::Searching), store.search_percent.get(), 100));
            div(
                "searching",
                vec![bar, Button::new(Text::Cancel, Action::CancelSearch).view()],
            )
        },
    );
    let offer = live(move || match store.message.get() {
        _ if store.is_searching.get() => nothing(),
        Message {
            feedback:
                Feedback::Checked(Verdict::No {
                    rewind_to: Some(position),
                }),
            note: None,
            ..
        } => Button::new(Text::Rewind, Action::Play(Move::Rewind(position))).view(),
        _ if offers_tutorial() => Button::new(Text::Tutorial, Action::Lesson(0)).view(),
        _ => nothing(),
    });
    div(
        "message",
        vec![
            region("status", "status", None, vec![status]),
            search,
            offer,
        ],
    )
}
