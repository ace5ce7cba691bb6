use leptos::prelude::*;

use super::{
    achievements::achievements, calendar::streak_figures, chart::chart, recent::recent_games,
    section,
};
use crate::{
    components::{
        names::{difficulty_name, size_name, variant_name},
        widgets::{
            PuzzleLink, all, choices, decoration, div, figure, nothing, rebuilt, tag, text, words,
        },
    },
    platform::locale::{number, t, t_count},
    progress::{Game, Stats, Summary},
    puzzle::{Difficulty, Size},
    session::{games, identity::PuzzleId},
    store::{Store, use_store},
    text::{Text, clock},
};

const GAMES: [(Game, Text); 4] = [
    (games::MATCH, Text::ModeMatchShort),
    (games::DAILY, Text::ModeDaily),
    (games::TEN, Text::ModeTenShort),
    (games::CLASSIC, Text::ModeClassicShort),
];

#[component]
pub fn Statistics() -> AnyView {
    let store = use_store();
    let summary = store.summary();
    let total = summary.total();
    let (heat_map, achievements) = (heat_map(&summary), achievements(&summary.achievements));
    if total.started == 0 {
        let invitation = section(
            Text::StatisticsEmptyTitle,
            vec![text("p", "", t(Text::StatisticsEmpty))],
        );
        return all(vec![invitation, heat_map, achievements]);
    }
    let mut totals = vec![
        figure(Text::Started, number(total.started)),
        figure(Text::WonCount, number(total.won)),
    ];
    totals.extend(streak_figures(summary.streak));
    let recent = recent_games(&summary.recent, &store.saved_games());

    let chosen = RwSignal::new(match store.puzzle.get() {
        PuzzleId::Dealt { .. } | PuzzleId::Own { .. } => 0u32,
        PuzzleId::Daily(_) => 1,
        PuzzleId::Ten => 2,
        PuzzleId::Classic => 3,
    });
    let names = GAMES.map(|(_, name)| t(name)).into();
    let picker = choices(
        Text::Modes,
        names,
        move || chosen.get() as usize,
        move |index| chosen.set(index as u32),
    );
    let records = rebuilt(move || records(&summary, &GAMES[chosen.get() as usize].0));
    all(vec![
        tag("dl", "figures", totals),
        heat_map,
        section(Text::Records, vec![picker, records]),
        recent,
        achievements,
    ])
}

fn heat_map(summary: &Summary) -> AnyView {
    const SHADES: [&str; 5] = ["heat", "heat h1", "heat h2", "heat h3", "heat h4"];
    let wins = |size: Size, level: Difficulty| {
        summary
            .group(games::MATCH.code, size.code(), level.code())
            .map_or(0, |stats| stats.won)
    };
    let most = variants()
        .map(|(size, level)| wins(size, level))
        .max()
        .unwrap_or(0)
        .max(4);
    let label = |name| decoration("", vec![words(name)]);

    let mut cells = vec![label(String::new())];
    cells.extend(Difficulty::ALL.map(difficulty_name).map(label));
    for (size, level) in variants() {
        if level == Difficulty::ALL[0] {
            cells.push(label(size_name(size)));
        }
        let won = wins(size, level);
        let link = PuzzleLink {
            puzzle: Store::random_puzzle(size, level),
            class: SHADES[(4 * u64::from(won)).div_ceil(most.into()) as usize],
            label: Some(t_count(
                Text::HeatCell,
                won,
                &[("variant", &variant_name(size, level))],
            )),
            current: None,
        };
        cells.push(link.view(vec![words(number(won))]));
    }
    section(Text::HeatMap, vec![div("heat-map", cells)])
}

fn variants() -> impl Iterator<Item = (Size, Difficulty)> {
    (0..16).map(|cell| (Size::ALL[cell / 4], Difficulty::ALL[cell % 4]))
}

/// One card for each variant played, since unlike runs never share a record.
fn records(summary: &Summary, game: &Game) -> AnyView {
    let Some(stats) = summary.game(game.code).filter(|stats| stats.started > 0) else {
        return text("p", "note", t(Text::NoRecords));
    };
    let mut cards = Vec::new();
    if game.sizes.is_empty() {
        cards.push(div("record", vec![figures(stats, game)]));
    }
    for (size, level) in variants() {
        if let Some(stats) = summary
            .group(game.code, size.code(), level.code())
            .filter(|it| it.started > 0)
        {
            cards.push(div(
                "record",
                vec![
                    text("h4", "", variant_name(size, level)),
                    figures(stats, game),
                ],
            ));
        }
    }
    let note = if game.timed {
        text("p", "note", t(Text::NoTimeRecord))
    } else {
        nothing()
    };
    all(vec![
        div("records", cards),
        note,
        chart(&stats.recent_times),
    ])
}

fn figures(stats: &Stats, game: &Game) -> AnyView {
    let or_dash =
        |value: Option<u32>, write: fn(u32) -> String| value.map_or_else(|| "–".to_owned(), write);
    let mut figures = vec![
        figure(Text::Started, number(stats.started)),
        figure(Text::WonCount, number(stats.won)),
    ];
    if game.timed {
        figures.push(figure(Text::BestTime, or_dash(stats.best_ms, clock)));
        figures.push(figure(Text::MedianTime, or_dash(stats.median_ms, clock)));
    }
    if game.adds_record {
        figures.push(figure(Text::FewestAdds, or_dash(stats.fewest_adds, number)));
    }
    if game.moves_record {
        figures.push(figure(
            Text::FewestMoves,
            or_dash(stats.fewest_moves, number),
        ));
    } else if game.adds_record {
        figures.push(figure(Text::WinsWithoutAdd, number(stats.wins_without_add)));
    }
    tag("dl", "", figures)
}
