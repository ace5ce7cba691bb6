//! The part of Settings about the player's data.

use leptos::{html, prelude::*, task::spawn_local};
use web_sys::{Event, HtmlInputElement};

use super::other_lines::OtherLines;
use crate::{
    components::widgets::{Button, Section, Show},
    platform::{
        dom,
        persistence::{self, Persistence},
        transfer,
    },
    store::use_data,
    text::Text,
};

#[component]
pub fn YourData() -> impl IntoView {
    let data = use_data();
    let import = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        spawn_local(async move {
            data.import(file).await;
            // So that choosing the same file again is a change too.
            input.set_value("");
        });
    };
    let (is_asking, set_is_asking) = signal(false);
    let erase = NodeRef::<html::Button>::new();
    let keep = move || {
        set_is_asking.set(false);
        if let Some(erase) = erase.get() {
            dom::focus(&erase);
        }
    };
    view! {
        <Section title=Text::YourData>
            <p class="note">{Text::DataStays}</p>
            <Keeping />
            <div class="buttons">
                <Button label=Text::Export on_press=move || data.export() />
                <Show when=transfer::can_share_files>
                    <Button label=Text::SendBackup on_press=move || data.send() />
                </Show>
                <label class="button file">
                    <span>{Text::Import}</span>
                    <input type="file" accept=".json,.txt,application/json,text/plain" on:change=import />
                </label>
                <Button
                    label=Text::Erase
                    node_ref=erase
                    on_press=move || set_is_asking.set(!is_asking.get())
                />
            </div>
            <Show when=move || is_asking.get()>
                <EraseQuestion on_cancel=keep />
            </Show>
        </Section>
        <OtherLines />
    }
}

/// What the browser may do to the storage by itself.
#[component]
fn Keeping() -> impl IntoView {
    let data = use_data();
    let is = move |state| data.persistence.get() == Some(state);
    view! {
        <Show when=persistence::erases_unvisited_sites>
            <p class="note">{Text::SafariErases}</p>
        </Show>
        <Show when=move || is(Persistence::Promised)>
            <p class="note">{Text::Persisted}</p>
        </Show>
        <Show when=move || is(Persistence::NotPromised)>
            <p class="note">{Text::NotPersisted}</p>
            <div class="buttons">
                <Button label=Text::Persist on_press=move || data.ask_to_persist() />
            </div>
        </Show>
    }
}

#[component]
fn EraseQuestion(#[prop(into)] on_cancel: Callback<()>) -> impl IntoView {
    let data = use_data();
    let cancel = NodeRef::<html::Button>::new();
    cancel.on_load(|cancel| {
        dom::focus(&cancel);
        dom::reveal(&cancel);
    });
    view! {
        <div role="alert" class="question">
            <p>{Text::EraseQuestion}</p>
            <div class="buttons">
                <Button label=Text::Cancel node_ref=cancel on_press=on_cancel />
                <Button class="button danger" label=Text::EraseConfirm on_press=move || data.erase() />
            </div>
        </div>
    }
}
