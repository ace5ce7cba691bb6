use leptos::prelude::*;

use super::study_link;
use crate::{
    components::{
        names::difficulty_name,
        widgets::{PuzzleLink, reactive},
    },
    link::Puzzle,
    platform::locale::{t, t_with},
    store::use_game,
    text::Text,
    training::gentler_daily,
};

/// Tells a newcomer how hard this daily is, and offers two easier starts. It stays while the
/// puzzle is open, so that the board never moves.
#[component]
pub fn GentlerDaily() -> impl IntoView {
    let game = use_game();
    reactive(move || {
        let (level, monday) = game.saved(|saved| gentler_daily(&game.puzzle.read(), saved))?;
        Some(view! {
            <p class="gentler">
                <span>{t_with(Text::DailyIsHard, &[("level", &t(difficulty_name(level)))])}</span>
                <PuzzleLink class="next-step" query=Puzzle::daily(monday).query()>{Text::TryMonday}</PuzzleLink>
                <PuzzleLink class="next-step" query=study_link(1)>{Text::TryFirstStudy}</PuzzleLink>
            </p>
        })
    })
}
