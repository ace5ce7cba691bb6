use leptos::prelude::*;

use crate::{
    components::widgets::StarRow,
    modes::Aim,
    platform::locale::t,
    play::{Prospect, Setback},
    store::use_game,
    text::Text,
};

/// The stars that a win from here can earn. A press says why in the status line.
#[component]
pub fn StarsInReach() -> impl IntoView {
    let game = use_game();
    let prospect = Memo::new(move |_| game.with(|session| Prospect::of(session.game())));
    view! {
        <ShowLet some=prospect let:prospect>
            <button
                type="button"
                class="reach"
                title=move || t(reason(prospect))
                on:click=move |_| game.say(reason(prospect))
            >
                <span class="unseen">{Text::StarsInReach}</span>
                <StarRow count=prospect.stars() />
            </button>
        </ShowLet>
    }
}

fn reason(prospect: Prospect) -> Text {
    match (prospect.setback, prospect.aim) {
        (None, Aim::NoAdd) => Text::ReachAll,
        (None, Aim::Par { .. }) => Text::ReachAllAtPar,
        (Some(Setback::Hinted), _) => Text::ReachHinted,
        (Some(Setback::Replay), _) => Text::ReachReplay,
        (Some(Setback::Rewound), _) => Text::ReachRewound,
        (Some(Setback::DeadEnd), _) => Text::ReachDeadEnd,
        (Some(Setback::Added), _) => Text::ReachAdded,
        (Some(Setback::OverPar), _) => Text::ReachOverPar,
    }
}
