use leptos::prelude::*;

use super::{chart::Chart, heat_map::variants, studies::StudyFigures};
use crate::{
    components::{
        names::variant_name,
        widgets::{Choices, Figure, Section, Show, reactive},
    },
    modes::{self, Mode, Start},
    platform::locale::number,
    progress::{RecordSpec, Stats, Summary},
    puzzle::{Difficulty, Size},
    saves::Best,
    store::use_game,
    text::{Text, clock},
};

#[component]
pub fn Records(summary: Memo<Summary>) -> impl IntoView {
    let listed = || modes::tabs().filter(|mode| mode.records.is_some());
    let open = use_game().mode();
    let (chosen, set_chosen) = signal(
        listed()
            .position(|it| it.shares_tab_with(open))
            .unwrap_or(0),
    );
    view! {
        <Section title=Text::Records>
            <Choices
                name=Text::Modes
                labels=listed().map(|mode| mode.texts.short_name.into()).collect()
                chosen=move || Some(chosen.get())
                on_choose=move |index: usize| set_chosen.set(index)
            />
            {reactive(move || listed().nth(chosen.get()).map(|mode| view! { <ModeRecords mode summary=summary.get() /> }))}
        </Section>
    }
}

/// One card for each variant played, since unlike runs never share a record.
#[component]
fn ModeRecords(mode: &'static Mode, summary: Summary) -> impl IntoView {
    if mode.is_study() {
        return view! { <div class="record"><dl><StudyFigures /></dl></div> }.into_any();
    }
    let played = |stats: Option<&Stats>| stats.filter(|it| it.started > 0).cloned();
    let Some((spec, total)) = mode
        .records
        .and_then(|spec| Some((spec, played(summary.game(spec.code))?)))
    else {
        return view! { <p class="note">{Text::NoRecords}</p> }.into_any();
    };
    let variant_card = |(size, level): (Size, Difficulty)| {
        let stats = played(summary.group(spec.code, size.code(), level.code()))?;
        Some(view! {
            <div class="record">
                <h4>{reactive(move || variant_name(size, level))}</h4>
                <RecordFigures mode spec stats />
            </div>
        })
    };
    let only_card = spec.sizes.is_empty().then(
        || view! { <div class="record"><RecordFigures mode spec stats=total.clone() /></div> },
    );
    view! {
        <div class="records">{only_card}{variants().filter_map(variant_card).collect_view()}</div>
        <Show when=move || spec.timed>
            <p class="note">{Text::NoTimeRecord}</p>
        </Show>
        <Chart times=total.recent_times />
    }
    .into_any()
}

#[component]
fn RecordFigures(mode: &'static Mode, spec: RecordSpec, stats: Stats) -> impl IntoView {
    let best = |best| Some(use_game().saved(|saved| saved.best(best))).filter(|&it| it > 0);
    let is_run = mode.start == Start::Run;
    type Write = fn(u32) -> String;
    let figures: [(bool, Text, Option<u32>, Write); 9] = [
        (true, Text::Started, Some(stats.started), number),
        (true, Text::WonCount, Some(stats.won), number),
        (spec.timed, Text::BestTime, stats.best_ms, clock),
        (spec.timed, Text::MedianTime, stats.median_ms, clock),
        (
            spec.adds_record,
            Text::FewestAdds,
            stats.fewest_adds,
            number,
        ),
        (
            spec.moves_record,
            Text::FewestMoves,
            stats.fewest_moves,
            number,
        ),
        (
            spec.adds_record && !spec.moves_record,
            Text::WinsWithoutAdd,
            Some(stats.wins_without_add),
            number,
        ),
        (is_run, Text::BestScore, best(Best::Score(mode)), number),
        (is_run, Text::BestStage, best(Best::Stage), number),
    ];
    let figure = |(is_kept, name, value, write): (bool, Text, Option<u32>, Write)| {
        is_kept.then(
            || view! { <Figure name value=move || value.map_or_else(|| "–".to_owned(), write) /> },
        )
    };
    view! { <dl>{figures.into_iter().filter_map(figure).collect_view()}</dl> }
}
