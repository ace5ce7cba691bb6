//! The parts of the page that the first board does not need.
//!
//! A release build splits the wasm at [`load`]. What only these parts use is in a second file,
//! which is fetched a moment after the first screen, or as soon as one of them is needed.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local, wasm_split::SplitLoaderError};

use super::{
    boss::BossView,
    coach::Coach,
    dialogs::Dialogs,
    result::{EarlierCard, ResultCard},
};
use crate::store::{Alert, use_notices, use_solver};

const HEAD_START: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_secs(3);

type Part = fn() -> AnyView;

#[derive(Clone, Copy)]
pub struct Parts {
    pub dialogs: Part,
    pub boss: Part,
    pub coach: Part,
    pub card: Part,
    pub earlier_card: Part,
    pub solver: Part,
}

#[cfg_attr(feature = "split", leptos::wasm_split::wasm_split(later, wasm_split_path = ::leptos::wasm_split, fallible))]
fn load() -> Result<Parts, SplitLoaderError> {
    Ok(Parts {
        dialogs: || view! { <Dialogs /> }.into_any(),
        boss: || view! { <BossView /> }.into_any(),
        coach: || view! { <Coach /> }.into_any(),
        card: || view! { <ResultCard /> }.into_any(),
        earlier_card: || view! { <EarlierCard /> }.into_any(),
        solver: || use_solver().run().into_any(),
    })
}

#[derive(Clone, Copy)]
struct Loader {
    parts: ReadSignal<Option<Parts>>,
    set_is_wanted: WriteSignal<bool>,
}

pub fn provide_later_parts() {
    let notices = use_notices();
    let (parts, set_parts) = signal(None);
    let (is_wanted, set_is_wanted) = signal(false);
    let is_wanted = Memo::new(move |_| is_wanted.get());
    Effect::new(move || {
        if !is_wanted.get() {
            return;
        }
        spawn_local(async move {
            #[cfg(feature = "split")]
            let loaded = load().await;
            #[cfg(not(feature = "split"))]
            let loaded = load();
            if let Ok(loaded) = loaded {
                notices.dismiss(Alert::PartsUnavailable);
                set_parts.set(Some(loaded));
            } else {
                notices.add(Alert::PartsUnavailable);
                set_is_wanted.set(false);
                set_timeout(move || set_is_wanted.set(true), RETRY);
            }
        });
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
    /// For a part that is always mounted: whether the player is waiting for it.
    #[prop(into, default = true.into())]
    needed: Signal<bool>,
) -> impl IntoView {
    let Loader {
        parts,
        set_is_wanted,
    } = expect_context();
    Effect::new(move || {
        if parts.read().is_none() && needed.get() {
            set_is_wanted.set(true);
        }
    });
    move || parts.get().map(|parts| untrack(part(parts)))
}
