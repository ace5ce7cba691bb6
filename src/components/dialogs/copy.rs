//! Text for the player to copy.

use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlTextAreaElement};

use crate::{
    components::{
        coach::route_as_text,
        widgets::{Button, Icon},
    },
    store::{use_game, use_sharing},
    text::Text,
};

#[component]
pub fn PositionText() -> impl IntoView {
    let (digits, link) = use_sharing().position();
    view! {
        <Field name=Text::Text text=digits.clone() />
        <Field name=Text::Link text=link.clone() />
        <p class="note">{Text::AboutOwn}</p>
        <div class="buttons">
            <CopyButton label=Text::CopyText text=digits />
            <CopyButton label=Text::CopyLink text=link />
        </div>
    }
}

#[component]
pub fn RouteText() -> impl IntoView {
    let text = use_game().peek(|session| route_as_text(session.shown().game().history()));
    view! {
        <Field name=Text::Text text=text.clone() />
        <p class="note">{Text::RouteHelp}</p>
        <div class="buttons">
            <CopyButton label=Text::CopyText text />
        </div>
    }
}

#[component]
pub fn CopyByHand() -> impl IntoView {
    let text = use_sharing().uncopied();
    view! {
        <p>{Text::CopyByHand}</p>
        <Field name=Text::Text text />
    }
}

#[component]
fn CopyButton(label: Text, text: String) -> impl IntoView {
    let sharing = use_sharing();
    view! { <Button label icon=Icon::COPY on_press=move || sharing.copy(text.clone(), Text::Copied) /> }
}

#[component]
fn Field(name: Text, text: String) -> impl IntoView {
    let rows = text.lines().count().clamp(3, 10);
    let select_all = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! {
        <label class="field">
            <span>{name}</span>
            <textarea readonly rows=rows on:focus=select_all>{text}</textarea>
        </label>
    }
}
