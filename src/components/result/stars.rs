use leptos::prelude::*;

use crate::{
    components::widgets::{Glyph, Icon},
    game::Game,
    modes::Aim,
    text::Text,
};

/// The three stars, each with what it takes. A star needs the one before it.
#[component]
pub fn Ladder(finished: StoredValue<Game>, is_replay: Signal<bool>) -> impl IntoView {
    let (mode, feats) = finished.with_value(|game| (game.mode(), game.feats()));
    let earned = move || mode.stars(feats, is_replay.get()).unwrap_or(0);
    let rung = move |(name, stars): (Text, u8)| {
        let is_earned = move || earned() >= stars;
        view! {
            <li class:earned=is_earned>
                <Glyph icon=Icon::STAR />
                <span>{name}</span>
                <span class="unseen">
                    ": "
                    <Show when=is_earned fallback=|| view! { {Text::StarMissed} }>{Text::StarEarned}</Show>
                </span>
            </li>
        }
    };
    mode.aim.map(|aim| {
        let second = match aim {
            Aim::NoAdd => Text::RungNoAdd,
            Aim::Par { .. } => Text::AtPar,
        };
        let rungs = [Text::RungCleared, second, Text::RungUnaided].into_iter().zip(1..);
        view! { <ul class="stars" data-testid="stars" data-earned=earned>{rungs.map(rung).collect_view()}</ul> }
    })
}
