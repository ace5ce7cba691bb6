use leptos::{ev, html, prelude::*};
use web_sys::Element;

use super::{Board, focusing::serve_focus_requests};
use crate::{
    components::widgets::{Glyph, Icon},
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
            <ScrollCues />
            <Show when=move || finale.is_playing.get()>
                <FinaleCover />
            </Show>
            <Show when=move || shows_card.get()>
                {children()}
            </Show>
        </div>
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

/// Takes the whole of the tap that skips the finale, so that none of it reaches the card.
#[component]
fn FinaleCover() -> impl IntoView {
    let finale = use_controls().finale;
    let keys = window_event_listener(ev::keydown, move |_| finale.end());
    on_cleanup(|| keys.remove());
    view! { <div class="finale" on:click=move |_| finale.end() /> }
}
