//! The buttons of a review.

use leptos::prelude::*;

use super::review::use_review;
use crate::{
    components::{
        controls::{AddNumbers, BackToGame, StepBack, StepForward},
        widgets::{Button, Icon, Show},
    },
    play::{ReviewLine, ReviewPage},
    store::use_controls,
    text::Text,
};

#[component]
pub fn ReviewActions() -> impl IntoView {
    let (controls, review) = (use_controls(), use_review());
    let holds =
        move |test: fn(&ReviewPage) -> bool| move || review.read().as_ref().is_some_and(test);
    let (is_watching, is_playing) = (
        holds(|it| it.line != ReviewLine::Game),
        controls.is_playing_back,
    );
    let is_add_fatal = holds(|it| it.is_add_fatal);
    // One button serves both, so that the others keep their places.
    let showing = move || match (is_watching(), is_playing.get()) {
        (false, _) => (Text::ShowMe, Icon::HINT),
        (true, false) => (Text::Play, Icon::PLAY),
        (true, true) => (Text::Pause, Icon::PAUSE),
    };
    let show = move || {
        if is_watching() {
            controls.toggle_playback()
        } else {
            controls.show_me()
        }
    };
    view! {
        <StepBack unavailable=holds(|it| !it.can_step_back) />
        <StepForward unavailable=holds(|it| !it.can_step_forward) />
        <Button
            class="action"
            label=move || showing().0
            icon=Signal::derive(move || showing().1)
            on_press=show
        />
        <Show when=holds(|it| it.offers_add)>
            <AddNumbers attr:data-fatal=move || is_add_fatal().then_some("true") />
        </Show>
        <Button
            class="action"
            label=Text::PlayOn
            icon=Icon::CHECK
            urged=holds(|it| it.is_mended)
            on_press=move || controls.play_on()
        />
        <BackToGame />
    }
}
