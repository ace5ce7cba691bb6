//! Where the card leads.

use std::time::Duration;

use leptos::prelude::*;

use crate::{
    components::{
        coach::ChapterLink,
        names::difficulty_name,
        widgets::{Button, PuzzleLink},
    },
    game::Game,
    link::{Dealing, Puzzle},
    platform::{
        clock,
        locale::{t, t_with},
    },
    play::{Destination, next_level},
    store::{use_controls, use_game, use_navigation},
    text::Text,
};

#[component]
pub fn MainButton(finished: StoredValue<Game>) -> impl IntoView {
    let (game, controls, navigation) = (use_game(), use_controls(), use_navigation());
    let next_study = move || {
        let next =
            game.saved(|saved| Destination::study_after(&game.puzzle.read(), saved, clock::now()));
        navigation.follow(&next);
    };
    let finished = finished.read_value();
    let way_on: Option<(Text, Callback<()>)> = match finished.mode().offers {
        _ if finished.has_next_stage() => {
            Some((Text::NextStage, (move || controls.next_stage()).into()))
        }
        offers if offers.refutation => Some((Text::NextStudy, next_study.into())),
        offers if offers.undo => Some((Text::NewGame, (move || navigation.new_game()).into())),
        _ => None,
    };
    way_on.map(|(label, on_press)| view! { <Button class="button primary" label on_press /> })
}

/// The level above after three clean wins, or a chapter of studies after a repeated mistake.
#[component]
pub fn NextStep(finished: StoredValue<Game>) -> impl IntoView {
    let game = use_game();
    let (dealing, has_gone_wrong) = finished.with_value(|it| {
        (
            it.puzzle().dealing().filter(|_| it.mode().has_variants()),
            it.can_be_reviewed(),
        )
    });
    // This reads every result, so the winning tap does not wait for it.
    let (harder, set_harder) = signal(None::<Dealing>);
    let find_harder = move || {
        let dealing = dealing.filter(|_| !has_gone_wrong)?;
        let level = game.saved(|saved| next_level(&dealing, &saved.reports()))?;
        Some(Dealing::random(clock::now().entropy, dealing.size, level))
    };
    set_timeout(
        move || _ = set_harder.try_set(find_harder()),
        Duration::ZERO,
    );
    let link = |dealing: Dealing| {
        let level = difficulty_name(dealing.difficulty);
        view! {
            <PuzzleLink class="next-step" query=Puzzle::dealt(dealing).query()>
                {move || t_with(Text::TryLevel, &[("level", &t(level))])}
            </PuzzleLink>
        }
    };
    view! {
        {move || harder.get().map(link)}
        <Show when=move || has_gone_wrong>
            <ChapterLink class="next-step" />
        </Show>
    }
}
