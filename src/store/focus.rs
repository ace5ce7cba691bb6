//! Where the focus should go. The stores ask, and the board, which knows its own markup, moves it.

use leptos::prelude::*;
use web_sys::Element;

#[derive(Clone, Default, PartialEq)]
pub enum FocusRequest {
    /// The cursor, or whatever has claimed the focus in its place.
    #[default]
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
    /// The latest request. Each one notifies, even if it repeats the one before.
    pub requested: ReadSignal<FocusRequest, LocalStorage>,
    /// Notifies when an element claims the focus, which may be long after the last request.
    pub claimed: Trigger,
    set_requested: WriteSignal<FocusRequest, LocalStorage>,
    claimant: StoredValue<Option<Element>, LocalStorage>,
}

impl Focus {
    pub(super) fn new() -> Self {
        let (requested, set_requested) = signal_local(FocusRequest::Board);
        Self {
            requested,
            claimed: Trigger::new(),
            set_requested,
            claimant: StoredValue::new_local(None),
        }
    }

    pub fn request(self, request: FocusRequest) {
        self.set_requested.set(request);
    }

    pub(super) fn return_to(self, element: Option<Element>) {
        self.request(element.map_or(FocusRequest::Board, FocusRequest::Element));
    }

    /// While `element` is on the page, it gets the focus that would go to the board.
    pub fn claim(self, element: Option<Element>) {
        self.claimant.set_value(element);
        self.claimed.notify();
    }

    pub fn claimant(self) -> Option<Element> {
        self.claimant
            .get_value()
            .filter(|element| element.is_connected())
    }
}
