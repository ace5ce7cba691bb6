//! Moves the focus as the stores ask, and scrolls the room to what must be seen.

use leptos::{
    html,
    prelude::*,
    task::{spawn_local, tick},
};
use web_sys::Element;

use crate::{
    platform::{dom, page},
    store::{FocusRequest, use_board, use_focus, use_game, use_overlays},
};

pub fn serve_focus_requests(room: NodeRef<html::Div>, shows_card: Memo<bool>) {
    let (game, board, focus, overlays) = (use_game(), use_board(), use_focus(), use_overlays());
    let open_room = move || {
        room.get_untracked()
            .filter(|_| !overlays.is_boss_up.get_untracked())
    };

    let serve = move |request: FocusRequest, room: &Element| {
        let cursor = room
            .query_selector("[role=gridcell][tabindex='0']")
            .ok()
            .flatten();
        let target = match &request {
            FocusRequest::FollowCursor if focus_is_outside(room) => None,
            FocusRequest::Element(it) if it.tag_name() != "BODY" && dom::focus(it) => return,
            _ => focus.claimant().or(cursor).filter(dom::focus),
        };
        match request {
            // The card lies at the top of a long board.
            _ if shows_card.get() => room.set_scroll_top(0),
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
            let Some(room) = open_room() else { return };
            if request != FocusRequest::InPlace {
                // The room may have changed size along with the board.
                board.resize(page::viewport(&room));
                tick().await;
            }
            untrack(|| serve(request, &room));
        });
    });
    Effect::new(move || {
        focus.claimed.track();
        if let Some((claimant, room)) = focus.claimant().zip(open_room())
            && !focus_is_outside(&room)
        {
            dom::focus(&claimant);
        }
    });
}

fn focus_is_outside(room: &Element) -> bool {
    dom::focused().is_some_and(|it| it.tag_name() != "BODY" && !room.contains(Some(&it)))
}
