use leptos::{ev::MouseEvent, prelude::*};

use crate::store::use_navigation;

/// A link to a puzzle. It is followed without a load.
#[component]
pub fn PuzzleLink(
    #[prop(into)] query: Signal<String>,
    #[prop(into)] class: Signal<&'static str>,
    children: Children,
) -> impl IntoView {
    let navigation = use_navigation();
    let visit = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
            event.prevent_default();
            navigation.visit(&query.get_untracked());
        }
    };
    view! { <a href=query class=class on:click=visit>{children()}</a> }
}
