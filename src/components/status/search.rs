//! The status line while the solver searches.

use leptos::prelude::*;

use crate::{
    components::{
        names::route_length,
        widgets::{Button, Show, reactive},
    },
    platform::locale::{t, t_with},
    store::use_solver,
    text::Text,
};

#[component]
pub fn SearchWords() -> impl IntoView {
    let solver = use_solver();
    let found = Memo::new(move |_| solver.search.read().as_ref()?.found.clone());
    let words = move || match found.get() {
        Some(route) => t_with(Text::SearchingOn, &[("route", &route_length(&route.0))]),
        None => t(Text::Searching),
    };
    view! { <span class="searching">{reactive(words)}</span> }
}

#[component]
pub fn SearchControls() -> impl IntoView {
    let solver = use_solver();
    let percent = move || {
        solver
            .search
            .read()
            .as_ref()
            .map_or(0, |search| search.percent)
    };
    let has_route = move || {
        solver
            .search
            .read()
            .as_ref()
            .is_some_and(|search| search.found.is_some())
    };
    let cancel = move || view! { <Button label=Text::Cancel on_press=move || solver.cancel() /> };
    view! {
        <div class="searching">
            <progress aria-label=Text::Searching value=percent max="100" />
            <Show when=has_route fallback=cancel>
                <Button label=Text::UseFound on_press=move || solver.use_found() />
            </Show>
        </div>
    }
}
