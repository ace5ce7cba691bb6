use leptos::prelude::*;

use crate::{
    components::widgets::{Glyph, Icon},
    modes::Aim,
    play::Outcome,
    text::Text,
};

/// The three stars, each with what it takes. A star needs the one before it.
#[component]
pub fn Ladder(outcome: Memo<Outcome>) -> impl IntoView {
    let mode = outcome.read_untracked().puzzle.mode();
    let earned = move || outcome.read().stars().unwrap_or(0);
    let rung = move |(name, stars): (Text, u8)| {
        let is_earned = move || earned() >= stars;
        view! {
            <li class:earned=is_earned>
                <Glyph icon=Icon::STAR />
                <span>{name}</span>
                <span class="unseen">
                    ": "
                    <Show when=is_earned fallback=|| view! { {Text::StarMissed} }>
                        {Text::StarEarned}
                    </Show>
                </span>
            </li>
        }
    };
    mode.aim.map(|aim| {
        let second = match aim {
            Aim::NoAdd => Text::RungNoAdd,
            Aim::Par { .. } => Text::AtPar,
        };
        let rungs = [Text::RungCleared, second, Text::RungUnaided]
            .into_iter()
            .zip(1..);
        view! {
            <ul class="stars" data-testid="stars" data-earned=earned>
                {rungs.map(rung).collect_view()}
            </ul>
        }
    })
}
