use leptos::prelude::*;

use super::{
    daily_mark::DailyMark,
    widgets::{Button, Icon, PuzzleLink},
};
use crate::{
    modes::{self, Mode, Start},
    store::{Dialog, use_game, use_navigation, use_overlays},
    text::Text,
};

#[component]
pub fn Header() -> impl IntoView {
    let overlays = use_overlays();
    let show = move |dialog: Dialog| move || overlays.show(dialog.clone());
    view! {
        <header class="header">
            <span class="mark" aria-hidden="true"><i>"1"</i><i>"9"</i></span>
            <h1>{Text::AppName}</h1>
            <div class="header-buttons">
                <Button class="round" label=Text::BossView icon=Icon::SHEET on_press=move || overlays.toggle_boss() />
                <Button class="round" label=Text::Statistics icon=Icon::STATISTICS on_press=show(Dialog::Statistics) />
                <Button class="round" label=Text::Help icon=Icon::HELP on_press=show(Dialog::Help) />
                <Button class="round" label=Text::Settings icon=Icon::SETTINGS on_press=show(Dialog::Settings) />
            </div>
        </header>
    }
}

/// The switch between the games.
#[component]
pub fn Modes() -> impl IntoView {
    view! {
        <nav class="modes" aria-label=Text::Modes>
            {modes::tabs().map(|mode| view! { <ModeTab mode /> }).collect_view()}
        </nav>
    }
}

#[component]
fn ModeTab(mode: &'static Mode) -> impl IntoView {
    let (game, navigation, overlays) = (use_game(), use_navigation(), use_overlays());
    let current = move || game.mode().shares_tab_with(mode).then_some("page");
    let names = move || {
        view! {
            <span class="long">{mode.texts.name}</span>
            <span class="short">{mode.texts.short_name}</span>
        }
    };
    // A typed board has no link until it has been typed.
    let editor = move || {
        view! {
            <button
                type="button"
                class="mode"
                aria-label=mode.texts.name
                aria-current=current
                on:click=move |_| overlays.show(Dialog::OwnBoard)
            >
                {names()}
            </button>
        }
    };
    view! {
        <Show when=move || mode.start != Start::Typed fallback=editor>
            <PuzzleLink
                query=move || navigation.query_of_mode(mode)
                class="mode"
                attr:aria-label=mode.texts.name
                attr:aria-current=current
            >
                {names()}
                {(mode.start == Start::Daily).then(DailyMark)}
            </PuzzleLink>
        </Show>
    }
}
