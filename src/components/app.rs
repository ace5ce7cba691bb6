use leptos::prelude::*;
use leptos_router::components::Router;

use super::{
    actions::{Actions, Tools},
    aside::Coach,
    board::Board,
    boss::BossView,
    counters::Counters,
    dialogs::Dialogs,
    header::{Header, Modes},
    keyboard,
    message::MessageLine,
    names::puzzle_name,
    notices::Notices,
    result::ResultCard,
    selectors::Setup,
    widgets::{all, div, effect, element, nothing, rebuilt, shown_while, tag},
};
use crate::{
    platform::{
        locale::{t, t_with},
        page,
    },
    session::AsideKind,
    store::{Store, use_store},
    text::Text,
};

/// Puts the game on the page.
pub fn start() {
    page::report_panics();
    page::set_root_attribute("data-started", "");
    mount_to_body(|| view! { <Router><App /></Router> });
}

#[component]
fn App() -> AnyView {
    let store = Store::provide();
    keyboard::listen(store);
    // Words are looked up once, so a change of language draws everything again. All state is in the store.
    rebuilt(move || match store.language.get() {
        Some(_) => all(vec![
            Screen(),
            Dialogs(),
            shown_while(move || store.is_boss_up.get(), BossView),
        ]),
        None => nothing(),
    })
}

#[component]
fn Screen() -> AnyView {
    let store = use_store();
    page::show_app();
    effect(move || untrack(|| store.fit_to_room()));
    effect(move || {
        if store.is_boss_up.get() {
            page::set_title_and_icon(&t(Text::SheetTitle), "icons/sheet.svg");
        } else {
            let puzzle = puzzle_name(&store.puzzle.get());
            page::set_title_and_icon(
                &t_with(Text::PageTitle, &[("puzzle", &puzzle)]),
                "icons/icon.svg",
            );
        }
    });

    let aside = move || {
        store.standing.get().aside.map(|aside| match aside {
            AsideKind::Lesson { .. } => "lesson",
            AsideKind::Solution { .. } => "solution",
        })
    };
    let is_playing = move || aside().is_none();
    let result = shown_while(move || store.standing.get().shows_result(), ResultCard);
    let room = element(
        "div",
        &[("id", "room"), ("class", "room")],
        vec![Board(), result],
    );
    let main = vec![
        Notices(),
        shown_while(is_playing, Setup),
        shown_while(is_playing, Counters),
        shown_while(move || !is_playing(), Coach),
        room,
        MessageLine(),
        Actions(),
        shown_while(is_playing, || div("side-tools", vec![Tools()])),
    ];
    view! {
        <div class="app" data-aside=aside inert=move || store.is_boss_up.get().then_some("")>
            {all(vec![Header(), Modes(), tag("main", "", main)])}
        </div>
    }
    .into_any()
}
