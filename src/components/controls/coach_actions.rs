//! The buttons of a lesson, a solution and a review.

use leptos::{html, prelude::*};

use super::actions::{AddNumbers, applying, holds};
use crate::{
    components::widgets::{Button, Icon},
    play::{DemoKind, Input},
    store::{Dialog, use_controls, use_focus, use_game, use_overlays},
    text::Text,
};

#[component]
pub fn CoachActions() -> impl IntoView {
    view! {
        <Show when=holds(|it| matches!(it.demo, Some(DemoKind::Lesson { .. })))><LessonActions /></Show>
        <Show when=holds(|it| matches!(it.demo, Some(DemoKind::Solution { .. })))>
            <SolutionActions />
        </Show>
        <Show when=holds(|it| it.is_review)><ReviewActions /></Show>
    }
}

#[component]
fn LessonActions() -> impl IntoView {
    let (game, controls) = (use_game(), use_controls());
    let lesson = move || match game.status.get().demo {
        Some(DemoKind::Lesson { number, .. }) => Some(number),
        _ => None,
    };
    view! {
        <Button
            class="action"
            label=Text::SkipTutorial
            icon=Icon::CLOSE
            on_press=move || controls.back_to_game()
        />
        <AddNumbers />
        // Each lesson has a button of its own, so the second tap of a double tap finds a new control.
        <For each=lesson key=|&number| number let:number>
            <NextLesson following=number + 1 />
        </For>
    }
}

#[component]
fn NextLesson(following: usize) -> impl IntoView {
    let (game, controls, focus) = (use_game(), use_controls(), use_focus());
    let is_done = holds(|it| matches!(it.demo, Some(DemoKind::Lesson { is_done: true, .. })));
    let course = move || game.with(|session| session.demo().map(|it| it.course()));
    let is_last = move || course().is_some_and(|it| following == it.lessons.len());
    let go_on = move || {
        if let Some(course) = course() {
            controls.show_lesson(course, following);
        }
    };
    let next = NodeRef::<html::Button>::new();
    Effect::new(move || focus.claim(next.get().filter(|_| is_done()).map(Into::into)));
    view! {
        <Button
            class="action"
            node_ref=next
            label=move || if is_last() { Text::Finish } else { Text::Next }
            icon=Signal::derive(move || if is_last() { Icon::CHECK } else { Icon::NEXT })
            urged=is_done
            on_press=go_on
        />
    }
}

#[component]
fn SolutionActions() -> impl IntoView {
    let (controls, overlays) = (use_controls(), use_overlays());
    let is_playing = controls.is_playing_back;
    view! {
        <StepBack />
        <Button
            class="action"
            label=move || if is_playing.get() { Text::Pause } else { Text::Play }
            icon=Signal::derive(move || if is_playing.get() { Icon::PAUSE } else { Icon::PLAY })
            on_press=move || controls.toggle_playback()
        />
        <StepForward />
        <Button
            class="action"
            label=Text::RouteAsText
            icon=Icon::COPY
            on_press=move || overlays.show(Dialog::Route)
        />
        <Button
            class="action"
            label=Text::BackToGame
            icon=Icon::CLOSE
            on_press=move || controls.back_to_game()
        />
    }
}

#[component]
fn ReviewActions() -> impl IntoView {
    let (game, controls) = (use_game(), use_controls());
    let has_better_pair =
        move || game.with(|session| session.review().is_some_and(|it| it.has_better_pair()));
    view! {
        <StepBack />
        <StepForward />
        <Button
            class="action"
            label=Text::PlayOn
            icon=Icon::PLAY
            urged=has_better_pair
            on_press=move || controls.play_on()
        />
        <Button
            class="action"
            label=Text::BackToGame
            icon=Icon::CLOSE
            on_press=move || controls.back_to_game()
        />
    }
}

#[component]
fn StepBack() -> impl IntoView {
    let game = use_game();
    let is_at_start = move || game.tally.get().is_at_start();
    view! {
        <Button
            class="action"
            label=Text::StepBack
            icon=Icon::PREVIOUS
            on_press=applying(Input::Undo)
            unavailable=is_at_start
        />
    }
}

#[component]
fn StepForward() -> impl IntoView {
    let is_at_end = holds(|it| !it.can_redo);
    view! {
        <Button
            class="action"
            label=Text::StepForward
            icon=Icon::NEXT
            on_press=applying(Input::Redo)
            unavailable=is_at_end
        />
    }
}
