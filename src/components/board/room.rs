use leptos::{html, prelude::*};
use web_sys::Element;

use super::{Board, focusing::serve_focus_requests};
use crate::{
    components::later::Later,
    platform::page::{self, SizeWatch},
    store::{use_board, use_controls, use_game},
};

/// The space that the board may fill. `children` lie over it once a game has its result.
#[component]
pub fn Room(children: ChildrenFn) -> impl IntoView {
    let (game, board, finale) = (use_game(), use_board(), use_controls().finale);
    let room = NodeRef::<html::Div>::new();
    room.on_load(move |room| {
        let measure = {
            let room = room.clone();
            move || board.resize(page::viewport(&room))
        };
        measure();
        SizeWatch::new(measure).watch(&room);
    });
    let shows_card =
        Memo::new(move |_| game.status.get().shows_result() && !finale.is_playing.get());
    serve_focus_requests(room, shows_card);
    let note_scroll = move |event| board.scrolled_to(event_target::<Element>(&event).scroll_top());

    view! {
        <div id="room" class="room" class:covered=shows_card node_ref=room on:scroll=note_scroll>
            <Board />
            <Later part=|it| it.cues needed=false />
            <Show when=move || shows_card.get()>
                {children()}
            </Show>
        </div>
    }
}
