//! Text for the player to copy.

use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlTextAreaElement};

use crate::{
    components::{
        icon::Icon,
        widgets::{Button, all, div, tag, text},
    },
    platform::locale::t,
    store::{Action, use_store},
    text::Text,
};

#[component]
pub fn Position() -> AnyView {
    let (digits, link) = use_store().position();
    let copy = |label, content: &String| {
        Button::new(label, Action::Copy(content.clone()))
            .icon(Icon::COPY)
            .view()
    };
    let buttons = div(
        "buttons",
        vec![copy(Text::CopyText, &digits), copy(Text::CopyLink, &link)],
    );
    all(vec![
        field(Text::Text, digits),
        field(Text::Link, link),
        text("p", "note", t(Text::AboutOwn)),
        buttons,
    ])
}

pub fn by_hand(content: String) -> AnyView {
    all(vec![
        text("p", "", t(Text::CopyByHand)),
        field(Text::Text, content),
    ])
}

fn field(name: Text, content: String) -> AnyView {
    let rows = content.split('\n').count().clamp(3, 10).to_string();
    let select_all = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    let area = view! {
        <textarea readonly="" rows=rows on:focus=select_all>
            {content}
        </textarea>
    };
    tag(
        "label",
        "field",
        vec![text("span", "", t(name)), area.into_any()],
    )
}
