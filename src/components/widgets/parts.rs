use leptos::prelude::*;

use super::{Glyph, Icon};
use crate::{platform::locale::t_count, text::Text};

/// A term and its value, in a `dl`.
#[component]
pub fn Figure(
    name: Text,
    #[prop(into)] value: Signal<String>,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    view! {
        <div>
            <dt>{name}</dt>
            <dd data-testid=test_id>{value}</dd>
        </div>
    }
}

/// A heading and what stands under it.
#[component]
pub fn Section(title: Text, children: Children) -> impl IntoView {
    view! {
        <div class="section">
            <h3>{title}</h3>
            {children()}
        </div>
    }
}

/// Three small stars, of which `count` are filled.
#[component]
pub fn StarRow(#[prop(into)] count: Signal<u8>) -> impl IntoView {
    let star =
        |rung| view! { <i class:earned=move || rung <= count.get()><Glyph icon=Icon::STAR /></i> };
    view! {
        <span
            class="star-row"
            role="img"
            aria-label=move || t_count(Text::Stars, count.get().into(), &[])
        >
            {(1..=3).map(star).collect_view()}
        </span>
    }
}
