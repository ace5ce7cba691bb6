use leptos::{ev::MouseEvent, prelude::*};

use crate::store::use_navigation;

/// A link to a puzzle. The router follows it without a load.
///
/// It is a plain `<a>`, since the router's `<A>` looks only at the path, which all puzzles share.
#[component]
pub fn PuzzleLink(
    #[prop(into)] query: Signal<String>,
    #[prop(into)] class: Signal<&'static str>,
    children: Children,
) -> impl IntoView {
    let navigation = use_navigation();
    let uncover_board = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
            navigation.leave_overlays();
        }
    };
    view! { <a href=query class=class on:click=uncover_board>{children()}</a> }
}
