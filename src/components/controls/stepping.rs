//! The buttons that a solution and a review share.

use leptos::prelude::*;

use super::actions::applying;
use crate::{
    components::widgets::{Button, Icon},
    play::Input,
    store::use_controls,
    text::Text,
};

#[component]
pub fn StepBack(#[prop(into)] unavailable: Signal<bool>) -> impl IntoView {
    view! {
        <Button
            class="action"
            label=Text::StepBack
            icon=Icon::PREVIOUS
            on_press=applying(Input::Undo)
            attr:data-repeats=""
            unavailable
        />
    }
}

#[component]
pub fn StepForward(
    #[prop(into)] unavailable: Signal<bool>,
    #[prop(optional, into)] urged: Signal<bool>,
) -> impl IntoView {
    view! {
        <Button
            class="action"
            label=Text::StepForward
            icon=Icon::NEXT
            on_press=applying(Input::Redo)
            attr:data-repeats=""
            unavailable
            urged
        />
    }
}

#[component]
pub fn BackToGame() -> impl IntoView {
    let controls = use_controls();
    view! {
        <Button
            class="action"
            label=Text::BackToGame
            icon=Icon::CLOSE
            on_press=move || controls.back_to_game()
        />
    }
}
