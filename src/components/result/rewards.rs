use leptos::prelude::*;

use crate::{
    components::{
        names::achievement_words,
        widgets::{Show, reactive},
    },
    platform::locale::{t, t_count},
    progress::{NewRecord, Record, Rewards},
    text::Text,
};

/// The records and achievements that a win brought.
#[component]
pub fn RewardList(rewards: Memo<Option<Rewards>>) -> impl IntoView {
    let lines = move || rewards.read().as_ref().map(lines).unwrap_or_default();
    view! {
        <Show when=move || !lines().is_empty()>
            <ul class="rewards">
                {reactive(move || lines().into_iter().map(|line| view! { <li>{line}</li> }).collect_view())}
            </ul>
        </Show>
    }
}

fn lines(rewards: &Rewards) -> Vec<String> {
    let record_name = |new: &NewRecord| match new.record {
        Record::BestTime => Some(Text::RecordTime),
        // With nothing to beat, it is no news that a count is the lowest so far.
        Record::FewestAdds => new.previous.map(|_| Text::RecordAdds),
        Record::FewestMoves => new.previous.map(|_| Text::RecordMoves),
    };
    let mut lines: Vec<_> = rewards
        .records
        .iter()
        .filter_map(record_name)
        .map(t)
        .collect();
    let names = rewards
        .achievements
        .iter()
        .map(|it| achievement_words(it.code));
    let names: Vec<_> = names.map(|[name, _]| name).collect();
    if !names.is_empty() {
        lines.push(t_count(
            Text::NewAchievement,
            names.len() as u32,
            &[("names", &names.join(", "))],
        ));
    }
    lines
}
