//! The top of the play screen.

mod heading;
mod masthead;
mod stars;

use leptos::prelude::*;

pub use self::masthead::{Brand, Masthead};
use self::{heading::Heading, stars::StarsInReach};
use super::widgets::{DialogButton, Glyph, Icon, Show, reactive};
use crate::{
    platform::locale::key_of,
    store::{Dialog, use_game, use_overlays},
    text::{Text, clock},
};

/// What is being played and how it stands, between the ways to Home and to More.
#[component]
pub fn Bar() -> impl IntoView {
    let game = use_game();
    let is_own_game = move || game.screen.get().is_own_game();
    view! {
        <div class="bar">
            <DialogButton class="round go-home" label=Text::Home icon=Icon::HOME opens=Dialog::Home />
            <Heading />
            <div class="bar-end">
                <Show when=move || is_own_game() && game.mode().offers.clock>
                    <Clock />
                </Show>
                <Show when=is_own_game>
                    <StarsInReach />
                </Show>
                <DialogButton class="round more" label=Text::More icon=Icon::MORE opens=Dialog::Tools />
            </div>
        </div>
    }
}

/// The time, which is also the button that pauses it.
#[component]
fn Clock() -> impl IntoView {
    let (game, overlays) = (use_game(), use_overlays());
    let time = move || {
        let is_shown = game.settings.read().show_clock;
        is_shown.then(|| clock(game.seconds.get().saturating_mul(1000)))
    };
    view! {
        <button
            type="button"
            class="pause"
            data-key=key_of(Text::PauseClock)
            title=Text::PauseClock
            aria-label=Text::PauseClock
            aria-describedby="clock"
            on:click=move |_| overlays.show(Dialog::Paused)
        >
            <Glyph icon=Icon::PAUSE />
            <span id="clock" data-testid="clock">{reactive(time)}</span>
        </button>
    }
}
