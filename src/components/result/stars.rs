use leptos::prelude::*;

use crate::{
    components::widgets::{Glyph, Icon, Show, reactive},
    modes::Aim,
    platform::locale::t,
    play::Outcome,
    text::Text,
};

/// The three stars, each with what it takes. A star needs the one before it.
#[component]
pub fn Ladder(outcome: Memo<Outcome>) -> impl IntoView {
    let mode = outcome.read_untracked().puzzle.mode();
    let earned = move || outcome.read().stars().unwrap_or(0);
    let rung = move |([name, condition], stars): ([Text; 2], u8)| {
        let is_earned = move || earned() >= stars;
        view! {
            <li class:earned=is_earned>
                <Glyph icon=Icon::STAR />
                // A missed star is worded as what it takes, so that it reads as no verdict.
                <span>{reactive(move || t(if is_earned() { name } else { condition }))}</span>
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
            Aim::NoAdd => [Text::RungNoAdd, Text::RungNoAddMissed],
            Aim::Par { .. } => [Text::AtPar, Text::RungParMissed],
        };
        let third = [Text::RungUnaided, Text::RungUnaidedMissed];
        let rungs = [[Text::RungCleared; 2], second, third].into_iter().zip(1..);
        view! {
            <ul class="stars" data-testid="stars" data-earned=earned>
                {rungs.map(rung).collect_view()}
            </ul>
        }
    })
}
