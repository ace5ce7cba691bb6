//! Where the focus goes after an action.

use leptos::{
    prelude::*,
    task::{spawn_local, tick},
};
use web_sys::Element;

use super::Store;
use crate::platform::dom;

const CURSOR: &str = "[role=gridcell][tabindex='0']";
/// Where the game keeps the focus: the first of these that is on the page.
const HOMES: [&str; 2] = ["[data-wants-focus]", CURSOR];

pub(super) enum Focus {
    Board,
    /// The board, with as many of its last cells in view as leave the cursor there too.
    BoardEnd,
    /// Leaves the focus alone, and only brings the cursor into view.
    Unmoved,
    Element(Element),
}

impl Store {
    pub(super) fn focus_board(&self) {
        self.return_focus(None);
    }

    pub(super) fn focus_added_digits(&self) {
        self.inner().next_focus = Some(Focus::BoardEnd);
    }

    /// To `element` if it can still take the focus, and else to the board.
    pub(super) fn return_focus(&self, element: Option<Element>) {
        self.inner().next_focus = Some(element.map_or(Focus::Board, Focus::Element));
    }

    /// Shows the cursor, and takes the focus along only if the board has it.
    pub(super) fn follow_cursor(&self) {
        let focus = if dom::focus_is_within("#room") {
            Focus::Board
        } else {
            Focus::Unmoved
        };
        self.inner().next_focus = Some(focus);
    }

    pub(super) fn keep_focus(&self) {
        if self.inner().next_focus.is_none() {
            self.return_focus(dom::focused());
        }
    }

    /// Moves the focus once the page has caught up with the signals, and before it is painted.
    pub(super) fn place_focus(&'static self) {
        let Some(focus) = self.inner().next_focus.take() else {
            return;
        };
        spawn_local(async move {
            // The effects that the action woke run first, then any that they have started.
            tick().await;
            if !self.is_boss_up.get_untracked() {
                move_focus(focus);
            }
        });
    }
}

fn move_focus(focus: Focus) {
    let element = match focus {
        Focus::Unmoved => return dom::find(CURSOR).iter().for_each(dom::reveal),
        Focus::Element(element) if element.tag_name() == "BODY" => None,
        Focus::Element(element) if element.is_connected() => Some(element),
        Focus::Element(element) => twin(&element),
        Focus::Board => None,
        Focus::BoardEnd => {
            dom::find("[role=row]:last-of-type")
                .iter()
                .for_each(dom::reveal);
            None
        }
    };
    if !element.is_some_and(|element| dom::focus(&element))
        && let Some(home) = HOMES.into_iter().find_map(dom::find).filter(dom::focus)
    {
        dom::reveal(&home);
    }
}

/// The control that has taken the place of one that was drawn again.
fn twin(element: &Element) -> Option<Element> {
    dom::find(&format!(
        "[data-key={}]",
        element.get_attribute("data-key")?
    ))
}
