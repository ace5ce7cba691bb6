use std::sync::Arc;

use leptos::prelude::*;

use super::{decoration, div, region, tag, text, words};
use crate::{platform::locale::t, text::Text};

/// A row of radio buttons. `name` must be unique on the page.
pub fn choices(
    name: Text,
    labels: Vec<String>,
    chosen: impl Fn() -> usize + Send + Sync + 'static,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        name: Text,
        labels: Vec<String>,
        chosen: Arc<dyn Fn() -> usize + Send + Sync>,
        choose: Arc<dyn Fn(usize) + Send + Sync>,
    ) -> AnyView {
        let choice = |(index, label): (usize, String)| {
            let (chosen, choose) = (chosen.clone(), choose.clone());
            let input = view! {
                <input type="radio" name=name.key() prop:checked=move || chosen() == index on:change=move |_| choose(index) />
            };
            tag("label", "", vec![input.into_any(), text("span", "", label)])
        };
        let choices = div(
            "segments",
            labels.into_iter().enumerate().map(choice).collect(),
        );
        let legend = decoration("legend", vec![words(t(name))]);
        region(
            "radiogroup",
            "choices",
            Some(t(name)),
            vec![legend, choices],
        )
    }
    erased(name, labels, Arc::new(chosen), Arc::new(choose))
}
