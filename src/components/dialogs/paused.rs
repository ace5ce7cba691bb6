use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Icon, Show, reactive},
    store::{use_game, use_overlays},
    text::{Text, clock},
};

#[component]
pub fn Paused() -> impl IntoView {
    let (game, overlays) = (use_game(), use_overlays());
    view! {
        <Show when=move || game.settings.read().show_clock>
            <p class="pause-time">{reactive(move || clock(game.seconds.get().saturating_mul(1000)))}</p>
        </Show>
        <Button
            class="button primary"
            label=Text::Resume
            icon=Icon::PLAY
            on_press=move || overlays.close_dialog()
        />
    }
}
