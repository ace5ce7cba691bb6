//! What lies over the room, and does not scroll with the board.

use leptos::{ev, prelude::*};

use crate::{
    components::widgets::{Glyph, Icon, Show},
    play::Screen,
    store::{use_board, use_controls, use_game},
};

#[component]
pub fn Cues() -> impl IntoView {
    let screen = use_game().screen;
    view! {
        <ScrollCues />
        <Show when=move || screen.get() == Screen::Celebrating>
            <SkipCelebration />
        </Show>
    }
}

/// An arrow at each edge of the room beyond which digits lie.
#[component]
fn ScrollCues() -> impl IntoView {
    let (game, board) = (use_game(), use_board());
    let outermost = Memo::new(move |_| {
        game.with(|session| {
            let live = || session.shown().game().board().live();
            Some([live().next()?, live().last()?]).filter(|_| board.layout.get().scrolls)
        })
    });
    let hidden = Memo::new(move |_| {
        let Some(cells) = outermost.get() else {
            return [false; 2];
        };
        let [first, last] = cells.map(|index| board.geometry.read().cell(index).centre().1);
        let top = board.scroll_top.get();
        [first < top, last > top + board.room_height()]
    });
    view! {
        <span class="cue above" data-more=move || hidden.get()[0]><Glyph icon=Icon::PREVIOUS /></span>
        <span class="cue below" data-more=move || hidden.get()[1]><Glyph icon=Icon::NEXT /></span>
    }
}

/// Takes the whole of the tap that skips the celebration, so that none of it reaches the card.
#[component]
fn SkipCelebration() -> impl IntoView {
    let controls = use_controls();
    let keys = window_event_listener(ev::keydown, move |_| controls.end_celebration());
    on_cleanup(|| keys.remove());
    view! { <div class="finale" on:click=move |_| controls.end_celebration() /> }
}
