//! The switch between the games.

use leptos::{
    html,
    prelude::*,
    task::{spawn_local, tick},
};
use web_sys::Element;

use crate::{
    components::{
        daily_mark::DailyMark,
        widgets::{Glyph, Icon, PuzzleLink},
    },
    modes::{self, Mode, Start},
    platform::page::SizeWatch,
    store::{Dialog, use_game, use_language, use_navigation, use_overlays},
    text::Text,
};

/// The ends of a scrolling row that have more beyond them.
#[derive(Clone, Copy, Default, PartialEq)]
struct Overflow {
    before: bool,
    after: bool,
}

impl Overflow {
    fn of(row: &Element) -> Self {
        // The widths are rounded, so the end may be a pixel short.
        Self {
            before: row.scroll_left() > 1,
            after: row.scroll_width() - row.client_width() - row.scroll_left() > 1,
        }
    }
}

#[component]
pub fn ModeTabs() -> impl IntoView {
    let (game, language) = (use_game(), use_language());
    let row = NodeRef::<html::Nav>::new();
    let (overflow, set_overflow) = signal(Overflow::default());
    let measure = move || {
        if let Some(row) = row.get_untracked() {
            set_overflow.set(Overflow::of(&row));
        }
    };
    let show_current = move || {
        row.get_untracked().inspect(|row| centre_current(row));
        measure();
    };
    row.on_load(move |row| SizeWatch::new(show_current).watch(&row));
    Effect::new(move || {
        game.puzzle.track();
        language.chosen.track();
        spawn_local(async move {
            tick().await;
            show_current();
        });
    });

    let is_at_end = move || !overflow.get().after;
    let scroll_on = move |_| {
        if let Some(row) = row.get() {
            let next = row.scroll_left() + row.client_width() * 3 / 4;
            row.set_scroll_left(if is_at_end() { 0 } else { next });
        }
    };
    view! {
        <div class="tabs">
            <nav
                class="modes"
                class:more-before=move || overflow.get().before
                class:more-after=move || overflow.get().after
                aria-label=Text::Modes
                node_ref=row
                on:scroll=move |_| measure()
            >
                {modes::tabs().map(|mode| view! { <ModeTab mode /> }).collect_view()}
            </nav>
            // For a pointer only: the focus scrolls the row by itself.
            <Show when=move || overflow.get() != Overflow::default()>
                <span class="tabs-arrow" aria-hidden="true" on:click=scroll_on>
                    <Glyph
                        icon=Signal::derive(move || if is_at_end() { Icon::PREVIOUS } else { Icon::NEXT })
                    />
                </span>
            </Show>
        </div>
    }
}

/// Scrolls the row alone. `scrollIntoView` would also move the page, and where Tab starts from.
fn centre_current(row: &Element) {
    if let Ok(Some(tab)) = row.query_selector("[aria-current]") {
        let middle = |element: &Element| {
            let bounds = element.get_bounding_client_rect();
            (bounds.left() + bounds.width() / 2.0) as i32
        };
        row.set_scroll_left(row.scroll_left() + middle(&tab) - middle(row));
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
    let mark = || {
        view! {
            <span class="mark-place"><DailyMark /></span>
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
                attr:aria-describedby=(mode.start == Start::Daily).then_some("daily-mark")
            >
                {names()}
                {(mode.start == Start::Daily).then(mark)}
            </PuzzleLink>
        </Show>
    }
}
