//! The words and buttons of the tutorial and of a solution being shown.

use leptos::prelude::*;

use super::{
    actions::{action, add_numbers, when},
    icon::Icon,
    widgets::{all, live, nothing, progress, region, tag, text},
};
use crate::{
    platform::locale::{t, t_with},
    session::{AsideKind, Hint, LESSONS, Move},
    store::{Action, Store, use_store},
    text::Text,
};

const LESSON_TEXTS: [Text; LESSONS.len()] = [
    Text::LessonEqual,
    Text::LessonSum,
    Text::LessonLines,
    Text::LessonGap,
    Text::LessonWrap,
    Text::LessonBlocked,
    Text::LessonAdd,
];

#[component]
pub fn Coach() -> AnyView {
    let store = use_store();
    let count_of = |text, names: [&str; 2], counts: [usize; 2]| {
        t_with(
            text,
            &[
                (names[0], &counts[0].to_string()),
                (names[1], &counts[1].to_string()),
            ],
        )
    };
    let words = live(move || {
        let (title, line, done, of) = match store.standing.get().aside {
            Some(AsideKind::Lesson { number, is_done }) => (
                count_of(
                    Text::LessonNumber,
                    ["number", "count"],
                    [number + 1, LESSONS.len()],
                ),
                t(LESSON_TEXTS[number]),
                number + usize::from(is_done),
                LESSONS.len(),
            ),
            Some(AsideKind::Solution { step, steps }) => (
                t(Text::Solution),
                count_of(Text::SolutionStep, ["step", "steps"], [step, steps]),
                step,
                steps,
            ),
            None => return nothing(),
        };
        let bar = progress(title.clone(), done as u32, of as u32);
        all(vec![
            text("h2", "", title),
            bar,
            region("log", "", None, vec![text("p", "", line)]),
        ])
    });
    tag("section", "coach", vec![words])
}

pub fn lesson_buttons(store: &'static Store) -> Vec<AnyView> {
    let next = live(move || {
        let Some(AsideKind::Lesson { number, is_done }) = store.standing.get().aside else {
            return nothing();
        };
        let is_last = number + 1 == LESSONS.len();
        let (label, icon) = if is_last {
            (Text::Finish, Icon::CHECK)
        } else {
            (Text::Next, Icon::NEXT)
        };
        action(label, icon, Action::Lesson(number + 1))
            .urged(move || is_done)
            .wants_focus(is_done)
            .view()
    });
    vec![
        action(Text::SkipTutorial, Icon::CLOSE, Action::CloseAside).view(),
        add_numbers(store)
            .disabled(when(store, |it| it.hint != Some(Hint::Add)))
            .view(),
        next,
    ]
}

pub fn solution_buttons(store: &'static Store) -> Vec<AnyView> {
    let play = live(move || {
        let (label, icon) = if store.is_playing_back.get() {
            (Text::Pause, Icon::PAUSE)
        } else {
            (Text::Play, Icon::PLAY)
        };
        action(label, icon, Action::TogglePlayback).view()
    });
    let is_at_start = when(store, |it| {
        matches!(it.aside, Some(AsideKind::Solution { step: 0, .. }))
    });
    vec![
        action(Text::StepBack, Icon::PREVIOUS, Action::Play(Move::Undo))
            .disabled(is_at_start)
            .view(),
        play,
        action(Text::StepForward, Icon::NEXT, Action::Play(Move::Redo))
            .disabled(when(store, |it| !it.can_redo))
            .view(),
        action(Text::BackToGame, Icon::CLOSE, Action::CloseAside).view(),
    ]
}
