//! What lies over the room, and does not scroll with the board.

use leptos::{ev, prelude::*};

use crate::{
    components::widgets::{Glyph, Icon, Show},
    play::Screen,
    puzzle::Board,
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
    let height_of = move |index| board.geometry.read().cell(index).centre().1;
    let outermost = move |pick: fn(&Board) -> Option<usize>| {
        let index = game.with(|session| pick(session.shown().game().board()));
        index.filter(|_| board.layout.get().scrolls).map(height_of)
    };
    let is_above = Memo::new(move |_| {
        outermost(|it| it.live().next()).is_some_and(|y| y < board.scroll_top.get())
    });
    let is_below = Memo::new(move |_| {
        outermost(|it| it.live().last())
            .is_some_and(|y| y > board.scroll_top.get() + board.room_height())
    });
    view! {
        <span class="cue above" data-more=move || is_above.get()><Glyph icon=Icon::PREVIOUS /></span>
        <span class="cue below" data-more=move || is_below.get()><Glyph icon=Icon::NEXT /></span>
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
