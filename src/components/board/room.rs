use leptos::{html, prelude::*};
use web_sys::Element;

use super::{cues::Cues, focusing::serve_focus_requests, gesture::Pointers, grid::Board};
use crate::{
    components::widgets::Show,
    platform::page::{self, SizeWatch},
    store::{use_board, use_game},
};

/// The space that the board may fill. `children` lie over it once a game has its result.
#[component]
pub fn Room(children: ChildrenFn) -> impl IntoView {
    let (game, board) = (use_game(), use_board());
    let room = NodeRef::<html::Div>::new();
    room.on_load(move |room| {
        let measure = {
            let room = room.clone();
            move || board.resize(page::viewport(&room))
        };
        measure();
        SizeWatch::new(measure).watch(&room);
    });
    let has_card = move || game.screen.get().has_card();
    serve_focus_requests(room);
    let pointers = Pointers::new();
    provide_context(pointers);
    let note_scroll = move |event| board.scrolled_to(event_target::<Element>(&event).scroll_top());

    view! {
        <div
            id="room"
            class="room"
            class:covered=has_card
            node_ref=room
            on:scroll=note_scroll
            on:pointerdown=move |event| pointers.press(&event)
            on:touchmove=move |event| pointers.claim_movement(&event)
            on:mousedown=move |event| pointers.keep_focus(&event)
            on:click:capture=move |event| pointers.click(&event)
        >
            <Board />
            <Cues />
            <Show when=has_card>
                {children()}
            </Show>
        </div>
    }
}
