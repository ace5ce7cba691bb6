//! The editor's keys, on screen and on a keyboard.

use leptos::{
    ev::{self, KeyboardEvent},
    prelude::*,
};
use wasm_bindgen::JsCast;

use crate::{
    components::{
        keyboard::{direction, shortcut_character},
        widgets::{Glyph, Icon},
    },
    platform::dom,
    play::editor::{Editor, Key},
    puzzle::Digit,
    store::use_editor,
    text::Text,
};

#[component]
pub fn Keypad() -> impl IntoView {
    let store = use_editor();
    let listener = window_event_listener(ev::keydown, move |event| {
        // Autofill sends a keydown that has no key.
        let is_key = event.is_instance_of::<KeyboardEvent>() && !event.alt_key();
        if !is_key || !store.is_on_screen() || dom::focus_is_within("textarea") {
            return;
        }
        match key_of(&event) {
            Some(key) => store.change(|it| it.press(key)),
            None if is_undo(&event) => store.change(Editor::undo),
            None => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || listener.remove());
    let digit = move |digit: u8| {
        let write = move |_| store.change(|it| it.press(Key::Write(Digit::new(digit))));
        view! { <button type="button" class="digit" data-repeats="" on:click=write>{digit.to_string()}</button> }
    };
    view! {
        <div class="keypad" role="group" aria-label=Text::OwnKeypad>
            {(1..=5).map(digit).collect_view()}
            <PadKey press=|it| it.press(Key::Erase) label=Text::OwnErase icon=Icon::ERASE />
            <PadKey press=Editor::undo label=Text::Undo icon=Icon::UNDO />
            {(6..=9).map(digit).collect_view()}
            <PadKey press=|it| it.press(Key::Write(None)) label=Text::OwnGap icon=Icon::DOT caption=Text::OwnGap />
            <PadKey press=|it| it.press(Key::EndEarlier) label=Text::OwnEndEarlier icon=Icon::TO_START caption=Text::OwnEnd />
            <PadKey press=|it| it.press(Key::EndLater) label=Text::OwnEndLater icon=Icon::TO_END caption=Text::OwnEnd />
        </div>
    }
}

#[component]
fn PadKey(
    press: fn(&mut Editor),
    label: Text,
    icon: Icon,
    #[prop(optional)] caption: Option<Text>,
) -> impl IntoView {
    let store = use_editor();
    view! {
        <button
            type="button"
            data-repeats=""
            aria-label=label
            title=label
            on:click=move |_| store.change(press)
        >
            <Glyph icon />
            {caption.map(|caption| view! { <span>{caption}</span> })}
        </button>
    }
}

/// A key works wherever the focus is, unless the control there is using it.
fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let key = Some(event.key()).filter(|_| !event.ctrl_key() && !event.meta_key())?;
    match &*key {
        "Backspace" | "Delete" => Some(Key::Erase),
        "." | "," | "-" => Some(Key::Write(None)),
        " " if dom::focus_is_within(".editor-cells") => Some(Key::Write(None)),
        _ => match direction(&key) {
            Some(direction) => {
                (!dom::focus_is_within("[type=radio]")).then_some(Key::Steer(direction))
            }
            None => key.parse().ok().map(|digit| Key::Write(Digit::new(digit))),
        },
    }
}

fn is_undo(event: &KeyboardEvent) -> bool {
    let is_z = shortcut_character(&event.key(), &event.code()) == Some('z');
    is_z && (event.ctrl_key() || event.meta_key()) && !event.shift_key()
}
