use leptos::prelude::*;
use leptos_router::components::Router;

use super::{
    board::Room,
    controls::{Actions, Counters, ModeTabs, Setup},
    header::Header,
    keyboard::listen_to_keys,
    later::{Later, provide_later_parts},
    names::puzzle_name,
    status::StatusLine,
};
use crate::{
    platform::{
        first_board,
        locale::{t, t_with},
        page, taps,
    },
    play::{DemoKind, Input},
    store::{
        Dialog, Startup, provide_stores, use_controls, use_game, use_language, use_notices,
        use_overlays,
    },
    text::Text,
};

/// Puts the game on the page.
pub fn start() {
    page::report_panics();
    page::set_root_attribute("data-started", "");
    wasm_bindgen_futures::spawn_local(async {
        let startup = StoredValue::new_local(Some(Startup::load().await));
        mount_to_body(move || view! { <Router><App startup /></Router> });
    });
}

/// `startup` is stored, since the router's children must be `Send` and the session is not.
#[component]
fn App(startup: StoredValue<Option<Startup>, LocalStorage>) -> impl IntoView {
    provide_stores(startup.write_value().take().expect("the app starts once"));
    provide_later_parts();
    listen_to_keys();
    taps::guard_double_taps();
    let (language, overlays) = (use_language(), use_overlays());
    let is_ready = Memo::new(move |_| language.is_ready.get());
    view! {
        <Show when=move || is_ready.get()>
            <Screen />
            <Later part=|it| it.dialogs needed=overlays.is_dialog_up />
            <Show when=move || overlays.is_boss_up.get()>
                <Later part=|it| it.boss />
            </Show>
        </Show>
    }
}

#[component]
fn Screen() -> impl IntoView {
    let (game, overlays) = (use_game(), use_overlays());
    let (controls, notices) = (use_controls(), use_notices());
    for index in first_board::early_taps() {
        controls.apply(Input::Choose(index));
    }
    page::show_app();
    Effect::new(move || {
        if overlays.is_boss_up.get() {
            let title = t(Text::SheetTitle);
            page::set_title_and_icon(&title, "icons/sheet.svg");
            page::keep_boss_view(Some(&title));
        } else {
            page::keep_boss_view(None);
            let title = t_with(
                Text::PageTitle,
                &[("puzzle", &puzzle_name(&game.puzzle.read()))],
            );
            page::set_title_and_icon(&title, "icons/icon.svg");
        }
    });
    let coaching = Memo::new(move |_| match game.status.get() {
        status if status.is_review => Some("review"),
        status => status.demo.map(|demo| match demo {
            DemoKind::Lesson { .. } => "lesson",
            DemoKind::Solution { .. } => "solution",
        }),
    });
    let is_own_game = move || coaching.get().is_none();
    let is_paused =
        move || overlays.is_dialog_up.get() && overlays.dialog.get() == Some(Dialog::Paused);
    view! {
        <div
            class="app"
            class:paused=is_paused
            class:studying=move || game.mode().offers.refutation
            data-coaching=coaching
            inert=overlays.is_boss_up
        >
            <Header />
            <ModeTabs />
            <main>
                <Later part=|it| it.notices needed=move || !notices.shown.read().is_empty() />
                <Show when=is_own_game fallback=|| view! { <Later part=|it| it.coach /> }>
                    <Setup />
                    <Counters />
                </Show>
                <Room>
                    <Later part=|it| it.card />
                </Room>
                <StatusLine />
                <Actions />
                <Show when=is_own_game>
                    <div class="side-tools">
                        <Later part=|it| it.tools needed=false />
                    </div>
                </Show>
            </main>
        </div>
    }
}
