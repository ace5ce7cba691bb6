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

/// While it is on the page, it gets the focus that would go to the board.
const IN_PLACE_OF_BOARD: &str = "[data-takes-focus]";
const CURSOR: &str = "[role=gridcell][tabindex='0']";
/// Nothing at all, or a cell that the cursor has left.
const NOT_TO_RETURN_TO: &str = "body, [role=gridcell][tabindex='-1']";

pub fn serve_focus_requests(room: NodeRef<html::Div>) {
    let (game, board, focus, overlays) = (use_game(), use_board(), use_focus(), use_overlays());
    let serve = move |request: FocusRequest, room: &Element| {
        let target = match &request {
            FocusRequest::FollowCursor if focus_is_outside(room) => None,
            FocusRequest::Element(it)
                if it.matches(NOT_TO_RETURN_TO) == Ok(false) && dom::focus(it) =>
            {
                return;
            }
            _ => dom::find(IN_PLACE_OF_BOARD)
                .or_else(|| room.query_selector(CURSOR).ok()?)
                .filter(dom::focus),
        };
        match request {
            // The card lies at the top of a long board.
            _ if game.screen.get().has_card() => room.set_scroll_top(0),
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
    focus.move_with(Callback::new(move |request| {
        let Some(room) = room.get().filter(|_| !overlays.is_boss_up.get()) else {
            return;
        };
        if request == FocusRequest::InPlace {
            return serve(request, &room);
        }
        // The room may have changed size along with the board.
        board.resize(page::viewport(&room));
        spawn_local(async move {
            tick().await;
            untrack(|| serve(request, &room));
        });
    }));
    focus.request(FocusRequest::Board);
}

fn focus_is_outside(room: &Element) -> bool {
    dom::focused().is_some_and(|it| it.tag_name() != "BODY" && !room.contains(Some(&it)))
}
