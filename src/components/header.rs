use leptos::prelude::*;

use super::{
    icon::Icon,
    widgets::{Button, PuzzleLink, all, decoration, div, live, region, tag, text},
};
use crate::{
    platform::locale::t,
    session::identity::PuzzleId,
    store::{Action, Dialog, use_store},
    text::Text,
};

#[component]
pub fn Header() -> AnyView {
    let mark = decoration(
        "mark",
        vec![text("i", "", "1".into()), text("i", "", "9".into())],
    );
    let button = |label, icon, action| Button::new(label, action).icon(icon).class("round").view();
    let buttons = vec![
        button(Text::BossView, Icon::SHEET, Action::ToggleBoss),
        button(
            Text::Statistics,
            Icon::STATISTICS,
            Action::Show(Dialog::Statistics),
        ),
        button(Text::Help, Icon::HELP, Action::Show(Dialog::Help)),
        button(
            Text::Settings,
            Icon::SETTINGS,
            Action::Show(Dialog::Settings),
        ),
    ];
    tag(
        "header",
        "header",
        vec![
            mark,
            text("h1", "", t(Text::AppName)),
            div("header-buttons", buttons),
        ],
    )
}

/// The switch between the games.
#[component]
pub fn Modes() -> AnyView {
    let store = use_store();
    let names = |long, short| {
        vec![
            text("span", "long", t(long)),
            text("span", "short", t(short)),
        ]
    };
    let links = live(move || {
        let open = store.puzzle.get();
        let link = |puzzle: PuzzleId, long, short| {
            let is_open = std::mem::discriminant(&puzzle) == std::mem::discriminant(&open);
            let link = PuzzleLink {
                puzzle,
                class: "mode",
                label: Some(t(long)),
                current: is_open.then_some("page"),
            };
            link.view(names(long, short))
        };
        let is_own = matches!(open, PuzzleId::Own { .. });
        let own = view! {
            <button
                type="button"
                class="mode"
                aria-label=t(Text::ModeOwn)
                aria-current=is_own.then_some("page")
                on:click=move |_| store.dispatch(Action::Show(Dialog::OwnBoard))
            >
                {all(names(Text::ModeOwn, Text::ModeOwnShort))}
            </button>
        };
        all(vec![
            link(store.dealt_puzzle(), Text::AppName, Text::ModeMatchShort),
            link(
                PuzzleId::Daily(store.today.get()),
                Text::ModeDaily,
                Text::ModeDaily,
            ),
            link(PuzzleId::Ten, Text::ModeTen, Text::ModeTenShort),
            link(PuzzleId::Classic, Text::ModeClassic, Text::ModeClassicShort),
            own.into_any(),
        ])
    });
    region("navigation", "modes", Some(t(Text::Modes)), vec![links])
}
