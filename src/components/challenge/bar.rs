use leptos::prelude::*;

use crate::{
    components::widgets::{Show, StarRow, reactive},
    store::{Rival, use_challenges, use_game},
    text::{Text, clock},
};

/// The result to beat, and how far the rival had come at this time. It shows none of their moves.
#[component]
pub fn RivalBar() -> impl IntoView {
    let (seconds, challenges) = (use_game().seconds, use_challenges());
    let bar = move |Rival { challenge, is_own }| {
        let (name, label) = if is_own {
            (Text::OwnBest, Text::OwnBestProgress)
        } else {
            (Text::ToBeat, Text::FriendProgress)
        };
        view! {
            <div class="rival" data-testid="challenge">
                <span>{name}</span>
                <StarRow count=challenge.stars />
                <strong>{clock(challenge.seconds * 1000)}</strong>
                {challenge.is_replay.then(|| view! { <span>{Text::MarkReplay}</span> })}
                <progress aria-label=label max="100" value=move || challenge.progress(seconds.get()) />
            </div>
        }
    };
    // The first paint has left room for any `vs`, and the board must not move if it is dropped.
    let is_dropped = move || challenges.was_linked.get() && challenges.rival.read().is_none();
    view! {
        {reactive(move || challenges.rival.get().map(bar))}
        <Show when=is_dropped>
            <div class="rival" />
        </Show>
    }
}
