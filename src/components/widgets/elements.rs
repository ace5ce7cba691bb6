//! Markup that neither follows a signal nor listens for an event.

use leptos::{
    attr::{any_attribute::IntoAnyAttribute, custom::custom_attribute},
    prelude::*,
};

use crate::{platform::locale::t, text::Text};

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn words(text: String) -> AnyView {
    text.into_any()
}

pub fn all(children: Vec<AnyView>) -> AnyView {
    children.into_any()
}

pub fn element(
    name: &'static str,
    attributes: &[(&'static str, &str)],
    children: Vec<AnyView>,
) -> AnyView {
    let attribute = |&(name, value): &(&'static str, &str)| {
        custom_attribute(name, value.to_owned()).into_any_attr()
    };
    leptos::html::custom(name)
        .add_any_attr(attributes.iter().map(attribute).collect::<Vec<_>>())
        .child(all(children))
        .into_any()
}

/// An element that needs nothing but a class.
pub fn tag(name: &'static str, class: &str, children: Vec<AnyView>) -> AnyView {
    let class = Some(("class", class)).filter(|_| !class.is_empty());
    element(name, class.as_slice(), children)
}

pub fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    tag("div", class, children)
}

pub fn text(name: &'static str, class: &'static str, content: String) -> AnyView {
    tag(name, class, vec![words(content)])
}

/// Words for screen readers alone.
pub fn unseen(content: String) -> AnyView {
    text("span", "unseen", content)
}

/// A term and its value, in a `dl`.
pub fn figure(name: Text, value: String) -> AnyView {
    div("", vec![text("dt", "", t(name)), text("dd", "", value)])
}

/// Seen, and left out for screen readers.
pub fn decoration(class: &str, children: Vec<AnyView>) -> AnyView {
    element(
        "span",
        &[("class", class), ("aria-hidden", "true")],
        children,
    )
}

/// A container with a role, and a name where it needs one.
pub fn region(
    role: &'static str,
    class: &'static str,
    label: Option<String>,
    children: Vec<AnyView>,
) -> AnyView {
    view! { <div role=role class=class aria-label=label>{all(children)}</div> }.into_any()
}

pub fn progress(label: String, value: u32, max: u32) -> AnyView {
    let [value, max] = [value, max].map(|number| number.to_string());
    let attributes = [("aria-label", &*label), ("value", &value), ("max", &max)];
    element("progress", &attributes, Vec::new())
}
