use leptos::prelude::*;

use crate::{platform::locale::key_of, text::Text};

/// A row of radio buttons.
#[component]
pub fn Choices(
    /// Unique on the page.
    name: Text,
    labels: Vec<Signal<String>>,
    /// The place of the chosen label.
    #[prop(into)]
    chosen: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let choice = |(index, label): (usize, Signal<String>)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=key_of(name)
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| on_choose.run((index,))
                />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <div role="radiogroup" class="choices" aria-label=name>
            <span class="legend" aria-hidden="true">{name}</span>
            <div class="segments">{labels.into_iter().enumerate().map(choice).collect_view()}</div>
        </div>
    }
}
