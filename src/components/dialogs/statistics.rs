use leptos::prelude::*;

use super::{
    achievements::Achievements, games::Games, heat_map::HeatMap, overview::OverviewTab,
    records::Records,
};
use crate::{
    components::widgets::{Choices, Figure, reactive},
    platform::locale::number,
    progress::Summary,
    store::use_game,
    text::Text,
};

/// The summary is worked out only once a tab reads it.
type TabView = fn(Memo<Summary>) -> AnyView;

const TABS: [(Text, TabView); 4] = [
    (Text::Overview, |summary| {
        view! { <OverviewTab summary /> }.into_any()
    }),
    (Text::Records, |summary| {
        view! { <RecordsTab summary /> }.into_any()
    }),
    (Text::Achievements, |summary| {
        view! { <Achievements achievements=summary.read().achievements.clone() /> }.into_any()
    }),
    (Text::Games, |summary| {
        view! { <Games summary /> }.into_any()
    }),
];

#[component]
pub fn Statistics() -> impl IntoView {
    let summary = use_game().summary();
    let (chosen, set_chosen) = signal(0);
    view! {
        <div class="statistics-tabs">
            <Choices
                name=Text::Statistics
                labels=TABS.map(|(name, _)| name.into()).into()
                chosen=move || Some(chosen.get())
                on_choose=move |index: usize| set_chosen.set(index)
            />
        </div>
        <div class="statistics">{reactive(move || TABS[chosen.get()].1(summary))}</div>
    }
}

#[component]
fn RecordsTab(summary: Memo<Summary>) -> impl IntoView {
    view! {
        <dl class="figures">
            <Figure name=Text::Started value=move || number(summary.read().total().started) />
            <Figure name=Text::WonCount value=move || number(summary.read().total().won) />
            <Figure name=Text::CurrentStreak value=move || number(summary.read().streak.current) />
            <Figure name=Text::BestStreak value=move || number(summary.read().streak.best) />
        </dl>
        <HeatMap summary />
        <Records summary />
    }
}
