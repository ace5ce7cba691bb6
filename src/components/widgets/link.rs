use leptos::{ev::MouseEvent, prelude::*};

use super::all;
use crate::{
    session::identity::PuzzleId,
    store::{Action, use_store},
};

/// A link to a puzzle. It opens in a new tab like any other, and in this one without a load.
pub struct PuzzleLink {
    pub puzzle: PuzzleId,
    pub class: &'static str,
    pub label: Option<String>,
    /// The value of `aria-current`.
    pub current: Option<&'static str>,
}

impl PuzzleLink {
    pub fn view(self, children: Vec<AnyView>) -> AnyView {
        let store = use_store();
        let href = self.puzzle.query();
        let follow = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
                event.prevent_default();
                store.dispatch(Action::Go(self.puzzle.clone()));
            }
        };
        view! {
            <a href=href class=self.class aria-label=self.label aria-current=self.current on:click=follow>
                {all(children)}
            </a>
        }
        .into_any()
    }
}
