//! The buttons of a lesson, a solution and a review.

use leptos::prelude::*;

use super::{
    actions::{AddNumbers, holds},
    stepping::{BackToGame, StepBack, StepForward},
};
use crate::{
    components::{
        coach::ReviewActions,
        editor::PictureInput,
        widgets::{Button, Icon, Show},
    },
    play::Screen,
    store::{Dialog, use_controls, use_game, use_overlays},
    text::Text,
};

#[component]
pub fn CoachActions() -> impl IntoView {
    let screen = use_game().screen;
    view! {
        <Show when=move || matches!(screen.get(), Screen::Lesson { .. })><LessonActions /></Show>
        <Show when=move || matches!(screen.get(), Screen::Solution { .. })><SolutionActions /></Show>
        <Show when=move || screen.get() == Screen::Review><ReviewActions /></Show>
    }
}

#[component]
fn LessonActions() -> impl IntoView {
    let (game, controls) = (use_game(), use_controls());
    let lesson = move || match game.screen.get() {
        Screen::Lesson { number, .. } => Some(number),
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
    let (game, controls) = (use_game(), use_controls());
    let is_done = move || matches!(game.screen.get(), Screen::Lesson { is_done: true, .. });
    let course = move || game.with(|session| session.demo().map(|it| it.course()));
    let is_last = move || course().is_some_and(|it| following == it.lessons.len());
    let go_on = move || {
        if let Some(course) = course() {
            controls.show_lesson(course, following);
        }
    };
    view! {
        <Button
            class="action"
            attr:data-takes-focus=is_done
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
    let game = use_game();
    let is_playing = controls.is_playing_back;
    let is_copying = move || {
        matches!(game.screen.get(), Screen::Solution { step, steps } if step < steps)
            && game.mode().has_solution_to_copy()
    };
    view! {
        <StepBack unavailable=move || game.tally.get().is_at_start() />
        <Button
            class="action"
            label=move || if is_playing.get() { Text::Pause } else { Text::Play }
            icon=Signal::derive(move || if is_playing.get() { Icon::PAUSE } else { Icon::PLAY })
            on_press=move || controls.toggle_playback()
        />
        <StepForward unavailable=holds(|it| !it.can_redo) urged=is_copying />
        <Button
            class="action"
            label=Text::RouteAsText
            icon=Icon::COPY
            on_press=move || overlays.show(Dialog::Route)
        />
        <Show when=move || game.mode().is_own_board()>
            <PictureInput class="action file" label=Text::NewScreenshot />
        </Show>
        <BackToGame />
    }
}
