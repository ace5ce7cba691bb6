//! The one modal dialog, and what it can hold.

mod achievements;
mod backup;
mod best_score;
mod calendar;
mod chart;
mod copy;
mod game_viewer;
mod games;
mod heat_map;
mod help;
mod other_lines;
mod overview;
mod paused;
mod records;
mod settings;
mod statistics;
mod studies;

use leptos::{
    ev::{Event, KeyboardEvent, MouseEvent},
    html,
    prelude::*,
    task::{spawn_local, tick},
};

use self::{
    best_score::BestScoreQuestion,
    calendar::DailyCalendar,
    copy::{CopyByHand, PositionText, RouteText},
    help::Help,
    paused::Paused,
    settings::SettingsForm,
    statistics::Statistics,
    studies::Studies,
};
use super::{
    bar::Brand,
    controls::More,
    editor::BoardEditor,
    home::Home,
    training::{ChapterOpening, Mistakes},
    widgets::{Button, Icon, Show, reactive},
};
use crate::{
    platform::dom,
    store::{Dialog, use_focus, use_game, use_overlays},
    text::Text,
};

#[component]
pub fn Dialogs() -> impl IntoView {
    let (overlays, focus) = (use_overlays(), use_focus());
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        focus.hand_back(|| dom::show_modal(&element, overlays.dialog.get().is_some()));
        // Effects on one signal run in no set order, so it may have opened with nothing to focus.
        spawn_local(async move {
            tick().await;
            dom::show_modal(&element, overlays.dialog.get_untracked().is_some());
        });
    });

    let keep_tab_inside = move |event: KeyboardEvent| {
        if let Some(element) = element.get().filter(|_| event.key() == "Tab") {
            dom::wrap_tab(&element, &event);
        }
    };
    let is_on_dialog_itself = move |event: &Event| event.target() == element.get().map(Into::into);
    // On the press rather than the click, so that dragging a selection out of a field closes nothing.
    let close_on_backdrop = move |event: MouseEvent| {
        if is_on_dialog_itself(&event) {
            event.prevent_default();
            overlays.close_dialog();
        }
    };
    // A file picker that is closed sends a `cancel` of its own, which bubbles.
    let close_on_cancel = move |event: Event| {
        if is_on_dialog_itself(&event) {
            overlays.close_dialog();
        }
    };
    view! {
        <dialog
            class="dialog"
            data-dialog=move || overlays.kept_dialog.get().map(|it| &it.fragment()[1..])
            node_ref=element
            aria-labelledby="dialog-title"
            on:keydown=keep_tab_inside
            on:mousedown=close_on_backdrop
            on:cancel=close_on_cancel
        >
            <For each=move || overlays.kept_dialog.get() key=|&dialog| dialog as usize let:dialog>
                <DialogPage dialog />
            </For>
        </dialog>
    }
}

#[component]
fn DialogPage(dialog: Dialog) -> impl IntoView {
    let (game, overlays) = (use_game(), use_overlays());
    game.forget_dialog_message();
    let has_status = matches!(
        dialog,
        Dialog::Settings | Dialog::Statistics | Dialog::Position | Dialog::Route
    );
    let (title, body) = match dialog {
        Dialog::Home => (Text::AppName, view! { <Home /> }.into_any()),
        Dialog::Help => (Text::Help, view! { <Help /> }.into_any()),
        Dialog::Settings => (Text::Settings, view! { <SettingsForm /> }.into_any()),
        Dialog::Statistics => (Text::Statistics, view! { <Statistics /> }.into_any()),
        Dialog::Calendar => (Text::Calendar, view! { <DailyCalendar /> }.into_any()),
        Dialog::OwnBoard => (Text::SolveMyBoard, view! { <BoardEditor /> }.into_any()),
        Dialog::Studies => (Text::ModeStudies, view! { <Studies /> }.into_any()),
        Dialog::Chapter => (Text::Chapter, view! { <ChapterOpening /> }.into_any()),
        Dialog::Mistakes => (Text::MyMistakes, view! { <Mistakes /> }.into_any()),
        Dialog::Tools => (Text::More, view! { <More /> }.into_any()),
        Dialog::Paused => (Text::Paused, view! { <Paused /> }.into_any()),
        Dialog::Position => (Text::CopyPosition, view! { <PositionText /> }.into_any()),
        Dialog::Route => (Text::Solution, view! { <RouteText /> }.into_any()),
        Dialog::BestScore => (
            Text::BestScoreQuestion,
            view! { <BestScoreQuestion /> }.into_any(),
        ),
        Dialog::CopyByHand => (Text::Share, view! { <CopyByHand /> }.into_any()),
    };
    view! {
        <div class="dialog-page">
            <div class="dialog-head">
                <h2 id="dialog-title">
                    <Show when=move || dialog == Dialog::Home fallback=move || view! { {title} }><Brand /></Show>
                </h2>
                <Button
                    class="round"
                    label=Text::Close
                    icon=Icon::CLOSE
                    on_press=move || overlays.close_dialog()
                />
            </div>
            <div class="dialog-body">{body}</div>
            <Show when=move || has_status>
                <div role="status" class="dialog-status">
                    {reactive(move || game.messages(|it| it.in_dialog.clone()).map(|words| words()))}
                </div>
            </Show>
        </div>
    }
}
