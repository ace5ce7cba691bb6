//! What a wide screen keeps in view, and a phone under Home and More.

use leptos::prelude::*;

use crate::{
    components::{
        daily_mark::DailyMark,
        widgets::{Button, DialogButton, Icon, PuzzleLink, Show},
    },
    modes::{self, Mode, Start},
    store::{Dialog, use_game, use_navigation, use_overlays},
    text::Text,
};

#[component]
pub fn Masthead() -> impl IntoView {
    let overlays = use_overlays();
    view! {
        <header class="masthead">
            <Brand />
            <div class="masthead-buttons">
                <DialogButton class="round" label=Text::Home icon=Icon::HOME opens=Dialog::Home />
                <Button
                    class="round"
                    label=Text::BossView
                    icon=Icon::SHEET
                    on_press=move || overlays.toggle_boss()
                />
                <DialogButton class="round" label=Text::Statistics icon=Icon::STATISTICS opens=Dialog::Statistics />
                <DialogButton class="round" label=Text::Help icon=Icon::HELP opens=Dialog::Help />
                <DialogButton class="round" label=Text::Settings icon=Icon::SETTINGS opens=Dialog::Settings />
            </div>
            <nav class="modes" aria-label=Text::Modes>
                {modes::tabs().map(|mode| view! { <ModeTab mode /> }).collect_view()}
            </nav>
        </header>
    }
}

#[component]
pub fn Brand() -> impl IntoView {
    view! {
        <span class="brand">
            <span class="mark" aria-hidden="true"><i>"1"</i><i>"9"</i></span>
            {Text::AppName}
        </span>
    }
}

#[component]
fn ModeTab(mode: &'static Mode) -> impl IntoView {
    let (game, navigation) = (use_game(), use_navigation());
    let current = move || game.mode().shares_tab_with(mode).then_some("page");
    let (name, is_daily) = (mode.texts.name, mode.start == Start::Daily);
    // A typed board has no link until it has been typed.
    let editor = move || {
        view! { <DialogButton class="mode" label=name opens=Dialog::OwnBoard attr:aria-current=current /> }
    };
    view! {
        <Show when=move || mode.start != Start::Typed fallback=editor>
            <PuzzleLink
                query=move || navigation.query_of_mode(mode)
                class="mode"
                attr:aria-label=name
                attr:aria-current=current
                attr:aria-describedby=is_daily.then_some("daily-mark")
            >
                <span class="long">{name}</span>
                <span class="short">{mode.texts.short_name}</span>
                {is_daily.then(|| view! { <DailyMark /> })}
            </PuzzleLink>
        </Show>
    }
}
