//! The editor of own boards, which is the screen of Solve my board.

mod cells;
mod keypad;
mod picture;
mod wording;

use leptos::prelude::*;

pub use self::picture::PictureInput;
use self::{cells::Cells, keypad::Keypad, picture::PicturePane};
use super::widgets::{Button, Choices, Icon, Show, reactive};
use crate::{
    play::editor::{Editor, Key, News, Picture},
    store::use_editor,
    text::Text,
};

#[component]
pub fn BoardEditor() -> impl IntoView {
    let store = use_editor();
    store.open();
    on_cleanup(move || store.close());
    let picture = NodeRef::new();
    let is_empty = move || store.with(|it| it.grid().cells.is_empty());
    view! {
        <div class="editor" class:empty=is_empty>
            <div class="editor-panes">
                <div class="editor-source">
                    <PicturePane node_ref=picture />
                    <TextField />
                </div>
                <Cells picture />
            </div>
            <div class="editor-controls">
                <Report />
                <Keypad />
                <Rules />
                <div class="buttons">
                    <PictureInput class="button file read" label=Text::ReadPicture />
                    <Button label=Text::Play on_press=move || store.play() />
                    <Button class="button primary" label=Text::Solve on_press=move || store.solve() />
                </div>
            </div>
        </div>
    }
}

/// A phone can paste only into a field, so pictures come through here too.
#[component]
fn TextField() -> impl IntoView {
    let store = use_editor();
    let gives_way =
        |it: &Editor| matches!(it.picture(), Some(Picture::Reading | Picture::Read { .. }));
    view! {
        <textarea
            aria-label=Text::OwnInput
            title=Text::OwnInputHelp
            placeholder=Text::OwnPaste
            spellcheck="false"
            autocapitalize="off"
            autocomplete="off"
            hidden=move || store.with(gives_way)
            aria-invalid=move || matches!(store.with(Editor::news), News::BadText(_)).then_some("true")
            prop:value=move || store.with(|it| it.text().to_owned())
            on:input=move |event| store.change(|it| it.set_text(&event_target_value(&event)))
        />
    }
}

/// What there is to say about the board, and what to do about rows that are cut off.
#[component]
fn Report() -> impl IntoView {
    let store = use_editor();
    let is_cut_above = move || store.with(|it| it.grid().is_cut_above);
    let is_cut = move || is_cut_above() || store.with(|it| it.grid().is_cut_below);
    let add_row = move || store.change(|it| it.press(Key::RowAbove));
    view! {
        <div class="editor-news">
            <p role="status" class:trouble=move || store.with(Editor::news).is_trouble()>
                {reactive(move || store.with(wording::news_words))}
            </p>
            <Show when=is_cut_above>
                <Button class="round" label=Text::OwnRowAbove icon=Icon::ROW_ABOVE on_press=add_row />
            </Show>
            <Show when=is_cut>
                <PictureInput class="button file more-rows" label=Text::OwnMoreRows adds_rows=true />
            </Show>
            <Button
                class="round"
                label=Text::OwnClear
                icon=Icon::BIN
                on_press=move || store.change(Editor::clear)
            />
        </div>
    }
}

#[component]
fn Rules() -> impl IntoView {
    let store = use_editor();
    let choose_mode = move |index: usize| {
        if let Some(mode) = Editor::modes().nth(index) {
            store.change(|it| it.choose_mode(mode));
        }
    };
    let adds = move || store.with(Editor::adds);
    view! {
        <Choices
            name=Text::OwnRules
            labels=Editor::modes().map(|mode| mode.texts.rules.into()).collect()
            chosen=move || Editor::modes().position(|mode| mode == store.with(Editor::mode))
            on_choose=choose_mode
        />
        // Its place stays, so that choosing the rules moves nothing.
        <div class:unused=move || adds().is_none()>
            <Choices
                name=Text::AddsLeft
                labels=(0..=Editor::most_adds()).map(|adds| adds.to_string().into()).collect()
                chosen=move || adds().map(usize::from)
                on_choose=move |adds: usize| store.change(|it| it.choose_adds(adds as u8))
            />
        </div>
    }
}
