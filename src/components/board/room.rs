use leptos::{
    html,
    prelude::*,
    task::{spawn_local, tick},
};
use web_sys::Element;

use super::Board;
use crate::{
    platform::{
        dom,
        page::{self, SizeWatch},
    },
    store::{FocusRequest, use_board, use_focus, use_overlays},
};

/// The space that the board may fill. `children` lie over it.
#[component]
pub fn Room(children: Children) -> impl IntoView {
    let (board, focus, overlays) = (use_board(), use_focus(), use_overlays());
    let room = NodeRef::<html::Div>::new();

    room.on_load(move |room| {
        let measure = {
            let room = room.clone();
            move || board.resize(page::viewport(&room))
        };
        measure();
        SizeWatch::new(measure).watch(&room);
    });

    Effect::new(move || {
        let request = focus.requested.get();
        spawn_local(async move {
            // The page catches up with the signals first, and is painted after.
            tick().await;
            if let Some(room) = room
                .get_untracked()
                .filter(|_| !overlays.is_boss_up.get_untracked())
            {
                move_focus(request, &room, focus.claimant());
            }
        });
    });

    view! {
        <div id="room" class="room" node_ref=room>
            <Board />
            {children()}
        </div>
    }
}

fn move_focus(request: FocusRequest, room: &Element, claimant: Option<Element>) {
    let find = |selector| room.query_selector(selector).ok().flatten();
    let cursor = find("[role=gridcell][tabindex='0']");
    let is_elsewhere =
        |element: &Element| element.tag_name() != "BODY" && !room.contains(Some(element));
    match request {
        FocusRequest::FollowCursor if dom::focused().as_ref().is_some_and(is_elsewhere) => {
            return cursor.iter().for_each(dom::reveal);
        }
        FocusRequest::Element(element) if element.tag_name() != "BODY" && dom::focus(&element) => {
            return;
        }
        FocusRequest::BoardEnd => find("[role=row]:last-of-type").iter().for_each(dom::reveal),
        _ => {}
    }
    claimant
        .or(cursor)
        .filter(dom::focus)
        .iter()
        .for_each(dom::reveal);
}
