use leptos::{
    ev, html,
    prelude::*,
    task::{spawn_local, tick},
};
use web_sys::Element;

use super::Board;
use crate::{
    components::widgets::{Glyph, Icon},
    platform::{
        dom,
        page::{self, SizeWatch},
    },
    store::{FocusRequest, use_board, use_controls, use_focus, use_game, use_overlays},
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
    serve_focus_requests(room);
    let note_scroll = move |event| board.scrolled_to(event_target::<Element>(&event).scroll_top());

    view! {
        <div id="room" class="room" node_ref=room on:scroll=note_scroll>
            <Board />
            <ScrollCues />
            <Show when=move || finale.is_playing.get()>
                <FinaleCover />
            </Show>
            <Show when=move || game.status.get().shows_result() && !finale.is_playing.get()>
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

fn serve_focus_requests(room: NodeRef<html::Div>) {
    let (game, board, focus, overlays) = (use_game(), use_board(), use_focus(), use_overlays());
    let finale = use_controls().finale;
    let serve = move |request: FocusRequest, room: &Element| {
        let cursor = room
            .query_selector("[role=gridcell][tabindex='0']")
            .ok()
            .flatten();
        let is_elsewhere = |it: &Element| it.tag_name() != "BODY" && !room.contains(Some(it));
        let target = match &request {
            FocusRequest::FollowCursor if dom::focused().as_ref().is_some_and(is_elsewhere) => None,
            FocusRequest::Element(it) if it.tag_name() != "BODY" && dom::focus(it) => return,
            _ => focus.claimant().or(cursor).filter(dom::focus),
        };
        let shows_card = game.status.get().shows_result() && !finale.is_playing.get();
        match request {
            // The card lies at the top of a long board.
            _ if shows_card => room.set_scroll_top(0),
            FocusRequest::InPlace => {}
            FocusRequest::ScrolledTo(top) => room.set_scroll_top(top),
            _ => {
                if board.layout.get().scrolls {
                    let cells = game.peek(|session| session.shown().cells_to_show());
                    let (geometry, height) = (board.geometry.read(), board.room_height());
                    room.set_scroll_top(geometry.scroll_to_show(cells, room.scroll_top(), height));
                }
                // With large text, the page itself may scroll.
                target.iter().for_each(dom::reveal);
            }
        }
    };
    Effect::new(move || {
        let request = focus.requested.get();
        spawn_local(async move {
            // The page catches up with the signals first, and is painted after.
            tick().await;
            let Some(room) = room
                .get_untracked()
                .filter(|_| !overlays.is_boss_up.get_untracked())
            else {
                return;
            };
            if request != FocusRequest::InPlace {
                // The room may have changed size along with the board.
                board.resize(page::viewport(&room));
                tick().await;
            }
            untrack(|| serve(request, &room));
        });
    });
}
