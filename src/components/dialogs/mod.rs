//! The one modal dialog, and what it can hold.

mod achievements;
mod calendar;
mod chart;
mod copy;
mod help;
mod own_board;
mod recent;
mod settings;
mod statistics;

use leptos::{
    ev::{KeyboardEvent, MouseEvent},
    prelude::*,
};

use super::{
    actions::Tools,
    icon::Icon,
    widgets::{Button, div, effect, element, live, nothing, rebuilt, region, text, words},
};
use crate::{
    platform::{dom, locale::t},
    store::{Action, Dialog, use_store},
    text::Text,
};

const DIALOG: &str = "dialog.dialog";

#[component]
pub fn Dialogs() -> AnyView {
    let store = use_store();
    let content = rebuilt(move || {
        store
            .dialog
            .get()
            .map_or_else(nothing, |dialog| untrack(|| content(dialog)))
    });
    effect(move || dom::set_modal(DIALOG, store.is_dialog_up.get()));

    let keep_tab_inside = |event: KeyboardEvent| {
        if let Some(dialog) = dom::find(DIALOG).filter(|_| event.key() == "Tab") {
            dom::wrap_tab(&dialog, &event);
        }
    };
    // On the press rather than the click, so that dragging a selection out of a field closes nothing.
    let close_on_backdrop = move |event: MouseEvent| {
        if dom::target_within(&event, ".dialog-page").is_none() {
            event.prevent_default();
            store.dispatch(Action::CloseDialog);
        }
    };
    view! {
        <dialog
            class="dialog"
            aria-labelledby="dialog-title"
            on:keydown=keep_tab_inside
            on:mousedown=close_on_backdrop
            on:cancel=move |_: web_sys::Event| store.dispatch(Action::CloseDialog)
        >
            {content}
        </dialog>
    }
    .into_any()
}

fn content(dialog: Dialog) -> AnyView {
    let store = use_store();
    // Effects on one signal run in no set order, so the dialog may have opened empty, with nothing to focus.
    effect(move || dom::set_modal(DIALOG, store.is_dialog_up.get_untracked()));
    let (title, body) = match dialog {
        Dialog::Help => (Text::Help, help::Help()),
        Dialog::Settings => (Text::Settings, settings::SettingsForm()),
        Dialog::Statistics => (Text::Statistics, statistics::Statistics()),
        Dialog::Calendar => (Text::Calendar, calendar::DailyCalendar()),
        Dialog::OwnBoard => (Text::ModeOwn, own_board::OwnBoard()),
        Dialog::Tools => (Text::More, Tools()),
        Dialog::Position => (Text::CopyPosition, copy::Position()),
        Dialog::CopyByHand(text) => (Text::Share, copy::by_hand(text)),
    };
    let title = element("h2", &[("id", "dialog-title")], vec![words(t(title))]);
    let close = Button::new(Text::Close, Action::CloseDialog)
        .icon(Icon::CLOSE)
        .class("round");
    let status = live(move || words(store.dialog_status.get()));
    let has_status = matches!(
        store.dialog.get_untracked(),
        Some(Dialog::Settings | Dialog::Position)
    );
    let status = if has_status {
        region("status", "dialog-status", None, vec![status])
    } else {
        nothing()
    };
    div(
        "dialog-page",
        vec![
            div("dialog-head", vec![title, close.view()]),
            div("dialog-body", vec![body]),
            status,
        ],
    )
}

/// A heading and what stands under it.
fn section(title: Text, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, text("h3", "", t(title)));
    div("section", children)
}
