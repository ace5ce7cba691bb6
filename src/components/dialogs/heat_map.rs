use leptos::prelude::*;

use crate::{
    components::{
        names::{difficulty_name, size_name, variant_name},
        widgets::{PuzzleLink, Section, reactive},
    },
    link::{Dealing, Puzzle},
    modes::records,
    platform::{
        clock,
        locale::{number, t_count},
    },
    progress::Summary,
    puzzle::{Difficulty, Size},
    text::Text,
};

const SHADES: [&str; 5] = ["heat", "heat h1", "heat h2", "heat h3", "heat h4"];

/// Wins by size and difficulty, the daily's among them. Each square starts a game.
#[component]
pub fn HeatMap(summary: Memo<Summary>) -> impl IntoView {
    let wins = move |size: Size, level: Difficulty| {
        let summary = summary.read();
        let groups = records::all()
            .iter()
            .filter_map(|spec| summary.group(spec.code, size.code(), level.code()));
        groups.map(|stats| stats.won).sum::<u32>()
    };
    let most = Memo::new(move |_| {
        variants()
            .map(|(size, level)| wins(size, level))
            .fold(4, u32::max)
    });
    let square = move |size, level| {
        let won = move || wins(size, level);
        view! {
            <PuzzleLink
                query=Puzzle::dealt(Dealing::random(clock::now().entropy, size, level)).query()
                class=move || SHADES[(4 * u64::from(won())).div_ceil(most.get().into()) as usize]
                attr:aria-label=move || t_count(Text::HeatCell, won(), &[("variant", &variant_name(size, level))])
            >
                {reactive(move || number(won()))}
            </PuzzleLink>
        }
    };
    let row = move |size| {
        view! {
            <span aria-hidden="true">{size_name(size)}</span>
            {Difficulty::ALL.map(|level| square(size, level)).collect_view()}
        }
    };
    view! {
        <Section title=Text::HeatMap>
            <div class="heat-map">
                <span aria-hidden="true" />
                {Difficulty::ALL.map(|level| view! { <span aria-hidden="true">{difficulty_name(level)}</span> }).collect_view()}
                {Size::ALL.map(row).collect_view()}
            </div>
        </Section>
    }
}

pub fn variants() -> impl Iterator<Item = (Size, Difficulty)> {
    Size::ALL
        .into_iter()
        .flat_map(|size| Difficulty::ALL.map(|level| (size, level)))
}
