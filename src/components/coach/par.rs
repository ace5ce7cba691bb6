//! A stage's par, beside the counters and on the card.

use leptos::prelude::*;

use crate::{
    components::widgets::{Figure, Show, reactive},
    platform::locale::{number, t_count, t_with},
    play::{Par, Session},
    store::use_game,
    text::Text,
};

/// For a `dl`. It is absent where Adds are not counted, and a dash until the worker has answered.
#[component]
pub fn ParFigure() -> impl IntoView {
    let (game, par) = (use_game(), use_par());
    let value = move || {
        par.get()
            .map_or_else(|| "–".to_owned(), |par| number(par.adds))
    };
    view! {
        <Show when=move || game.status.get().adds_left.is_some()>
            <Figure name=Text::Par value test_id="par" />
        </Show>
    }
}

/// Sets the Adds of a cleared stage against its par.
#[component]
pub fn ParVerdict() -> impl IntoView {
    let (game, par) = (use_game(), use_par());
    reactive(move || {
        let par = par.get().filter(|_| !game.status.get().is_lost)?;
        let verdict = match game.tally.get().adds.saturating_sub(par.adds) {
            0 => t_with(Text::ClearedAtPar, &[("par", &number(par.adds))]),
            over => t_count(Text::OverPar, over, &[("par", &number(par.adds))]),
        };
        let basis = if par.is_proved {
            Text::ParProved
        } else {
            Text::ParBestFound
        };
        Some(view! { <p class="note">{verdict}" "{basis}</p> })
    })
}

fn use_par() -> Memo<Option<Par>> {
    let game = use_game();
    Memo::new(move |_| game.with(Session::par))
}
