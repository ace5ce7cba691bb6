//! The parts of the page that the first board does not need.
//!
//! A release build splits the wasm at [`load`]. What only these parts use is in a second file,
//! which is fetched a moment after the first screen, or as soon as one of them is needed.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local, wasm_split::SplitLoaderError};

use super::{
    board::{Cues, Drawings},
    boss::BossView,
    coach::Coach,
    controls::{CoachActions, Tools},
    daily_mark::DailyMark,
    dialogs::Dialogs,
    result::{EarlierCard, ResultCard},
    status::{NoticeList, SearchControls, SearchWords},
};
use crate::{
    store::{provide_later_stores, use_game, use_solver},
    text::Text,
};

const HEAD_START: Duration = Duration::from_millis(600);
const RETRY: Duration = Duration::from_secs(5);

type Part = fn() -> AnyView;

#[derive(Clone, Copy)]
pub struct Parts {
    provide_stores: fn(),
    pub boss: Part,
    pub card: Part,
    pub coach: Part,
    pub coach_actions: Part,
    pub cues: Part,
    pub daily_mark: Part,
    pub dialogs: Part,
    pub drawings: Part,
    pub earlier_card: Part,
    pub notices: Part,
    pub search_controls: Part,
    pub search_words: Part,
    pub tools: Part,
}

fn load() -> Result<Parts, SplitLoaderError> {
    Ok(Parts {
        provide_stores: provide_later_stores,
        boss: || view! { <BossView /> }.into_any(),
        card: || view! { <ResultCard /> }.into_any(),
        coach: || view! { <Coach /> }.into_any(),
        coach_actions: || view! { <CoachActions /> }.into_any(),
        cues: || view! { <Cues /> }.into_any(),
        daily_mark: || view! { <DailyMark /> }.into_any(),
        dialogs: || view! { <Dialogs /> }.into_any(),
        drawings: || view! { <Drawings /> }.into_any(),
        earlier_card: || view! { <EarlierCard /> }.into_any(),
        notices: || view! { <NoticeList /> }.into_any(),
        search_controls: || view! { <SearchControls /> }.into_any(),
        search_words: || view! { <SearchWords /> }.into_any(),
        tools: || view! { <Tools /> }.into_any(),
    })
}

#[derive(Clone, Copy)]
struct Loader {
    parts: ReadSignal<Option<Parts>>,
    set_is_wanted: WriteSignal<bool>,
}

/// Loads the parts in good time, and gives their stores to the component that calls this.
pub fn provide_later_parts() {
    let (game, solver) = (use_game(), use_solver());
    let owner = StoredValue::new(Owner::current().expect("a component calls this"));
    let (parts, set_parts) = signal(None::<Parts>);
    let (is_wanted, set_is_wanted) = signal(false);
    let has_played = move || game.message.get().serial > 0;
    let is_due = Memo::new(move |was_due: Option<&bool>| {
        was_due == Some(&true) || is_wanted.get() || has_played() || solver.is_wanted()
    });
    let (retry, has_failed) = (Trigger::new(), RwSignal::new(false));
    Effect::new(move || {
        retry.track();
        if !is_due.get() {
            return;
        }
        spawn_local(async move {
            let loaded = load();
            if let Ok(loaded) = loaded {
                owner.get_value().with(loaded.provide_stores);
                set_parts.set(Some(loaded));
            } else {
                has_failed.set(true);
                set_timeout(move || retry.notify(), RETRY);
            }
        });
    });
    let is_missing = Memo::new(move |_| has_failed.get() && parts.read().is_none());
    Effect::new(move || {
        // Said each time that the player asks for a part, and not at each retry.
        is_wanted.track();
        if is_missing.get() {
            game.say(Text::NoticePartsUnavailable);
        }
    });
    set_timeout(move || set_is_wanted.set(true), HEAD_START);
    provide_context(Loader {
        parts,
        set_is_wanted,
    });
}

/// One of the [`Parts`], once they have been loaded.
#[component]
pub fn Later(
    part: fn(Parts) -> Part,
    /// Whether the player is waiting for it.
    #[prop(into, default = true.into())]
    needed: Signal<bool>,
) -> impl IntoView {
    let Loader {
        parts,
        set_is_wanted,
    } = expect_context();
    Effect::new(move || {
        if needed.get() {
            set_is_wanted.set(true);
        }
    });
    move || parts.get().map(|parts| untrack(part(parts)))
}
