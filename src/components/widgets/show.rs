//! Leptos compiles its drawing code anew for each closure in a view. These two take any closure
//! and hand Leptos one type, which keeps the page small.

use std::sync::{Arc, Mutex};

use leptos::{prelude::*, tachys::reactive_graph::SharedReactiveFunction};

/// Leptos's own `Show`, with its condition as a signal.
#[component]
pub fn Show(
    #[prop(into)] when: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    use leptos::control_flow::Show;
    view! { <Show when=move || when.get() fallback>{children()}</Show> }
}

/// A part of a view that is drawn again when a signal that it reads changes.
pub fn reactive<View: IntoView + 'static>(
    mut draw: impl FnMut() -> View + Send + 'static,
) -> SharedReactiveFunction<AnyView> {
    Arc::new(Mutex::new(move || draw().into_any()))
}
