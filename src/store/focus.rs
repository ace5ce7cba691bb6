//! Where the focus should go. The stores ask, and the board, which knows its own markup, moves it.

use leptos::{
    prelude::*,
    task::{spawn_local, tick},
};
use web_sys::Element;

#[derive(Clone, PartialEq)]
pub enum FocusRequest {
    /// The cursor, or whatever stands in its place, such as a card.
    Board,
    /// The same, with no scrolling.
    InPlace,
    /// The same, with the room scrolled this far.
    ScrolledTo(i32),
    /// Shows the cursor, and takes the focus along only if the board has it, or nothing does.
    FollowCursor,
    /// This element if it can still take the focus, and else the board.
    Element(Element),
}

#[derive(Clone, Copy)]
pub struct Focus {
    mover: StoredValue<Option<Callback<FocusRequest>>>,
    pending: StoredValue<Option<FocusRequest>, LocalStorage>,
    is_handing_back: StoredValue<bool>,
}

impl Focus {
    pub(super) fn new() -> Self {
        Self {
            mover: StoredValue::new(None),
            pending: StoredValue::new_local(None),
            is_handing_back: StoredValue::new(false),
        }
    }

    pub fn move_with(self, mover: Callback<FocusRequest>) {
        self.mover.set_value(Some(mover));
    }

    /// It is carried out once the page shows what the action changed. Of several, the last counts,
    /// unless that only follows the cursor.
    pub fn request(self, request: FocusRequest) {
        let mut pending = self.pending.write_value();
        if pending.is_none() {
            spawn_local(self.carry_out());
        } else if request == FocusRequest::FollowCursor {
            return;
        }
        *pending = Some(request);
    }

    pub(super) fn return_to(self, element: Option<Element>) {
        self.request(element.map_or(FocusRequest::Board, FocusRequest::Element));
    }

    /// Runs `act`, in which the browser may give the focus to whatever had it before a dialog.
    pub(crate) fn hand_back(self, act: impl FnOnce()) {
        self.is_handing_back.set_value(true);
        act();
        self.is_handing_back.set_value(false);
    }

    pub(crate) fn is_handing_back(self) -> bool {
        self.is_handing_back.get_value()
    }

    async fn carry_out(self) {
        // One turn for the cells' signals, and one for the views.
        tick().await;
        tick().await;
        let request = self.pending.write_value().take();
        if let Some((mover, request)) = self.mover.get_value().zip(request) {
            untrack(|| mover.run(request));
        }
    }
}
