use leptos::prelude::*;

use super::{
    achievements::Achievements,
    games::{KeptGames, RecentGames},
    heat_map::HeatMap,
    records::Records,
};
use crate::{
    components::widgets::{Figure, Section},
    platform::locale::number,
    store::use_game,
    text::Text,
};

#[component]
pub fn Statistics() -> impl IntoView {
    let summary = use_game().summary();
    let has_results = move || summary.read().total().started > 0;
    let invitation = || {
        view! {
            <Section title=Text::StatisticsEmptyTitle>
                <p>{Text::StatisticsEmpty}</p>
            </Section>
        }
    };
    view! {
        <Show when=has_results fallback=invitation>
            <dl class="figures">
                <Figure name=Text::Started value=move || number(summary.read().total().started) />
                <Figure name=Text::WonCount value=move || number(summary.read().total().won) />
                <Figure name=Text::CurrentStreak value=move || number(summary.read().streak.current) />
                <Figure name=Text::BestStreak value=move || number(summary.read().streak.best) />
            </dl>
        </Show>
        <KeptGames />
        <HeatMap summary />
        <Show when=has_results>
            <Records summary />
            <RecentGames summary />
        </Show>
        {move || view! { <Achievements achievements=summary.read().achievements.clone() /> }}
    }
}
