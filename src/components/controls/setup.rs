use leptos::prelude::*;

use super::{DifficultySelector, SizeSelector};
use crate::{
    components::{
        challenge::RivalBar,
        coach::ParFigure,
        names::{idea_texts, puzzle_name, variant_name, with_par},
        training::{GentlerDaily, RatingFigure},
        widgets::{DialogButton, Figure, Icon, Show, reactive},
    },
    link::{Puzzle, Source},
    modes::{Scoring, Start},
    platform::locale::{DateFormat, number, t},
    puzzle::study::Idea,
    saves::{Best, SavedData},
    store::{Dialog, use_game},
    text::Text,
};

/// The choices of a dealt game, or what there is to know about another.
#[component]
pub fn Setup() -> impl IntoView {
    let game = use_game();
    view! {
        <div class="setup">
            <Show when=move || game.mode().has_variants() fallback=ModeSummary>
                <div class="selectors">
                    <SizeSelector />
                    <DifficultySelector />
                </div>
            </Show>
            <RivalBar />
        </div>
    }
}

#[component]
fn ModeSummary() -> impl IntoView {
    let game = use_game();
    let button = move || match game.puzzle.read().source() {
        _ if game.mode().is_study() => Some((Text::AllStudies, Icon::LIST, Dialog::Studies)),
        Source::Daily(..) => Some((Text::Calendar, Icon::CALENDAR, Dialog::Calendar)),
        Source::Typed { .. } => Some((Text::OwnEdit, Icon::EDIT, Dialog::OwnBoard)),
        _ => None,
    };
    view! {
        <div class="about">
            <div class="about-words" class:spare=move || game.mode().scoring != Scoring::None>
                {reactive(move || game.saved(|saved| title(&game.puzzle.read(), saved)).map(|title| view! { <h2>{title}</h2> }))}
                <p>{reactive(move || game.puzzle.with(summary))}</p>
            </div>
            <GentlerDaily />
            <Counters />
            <Show when=move || game.mode().start == Start::Numbered>
                <DialogButton class="round" label=Text::ShowIdea icon=Icon::HELP opens=Dialog::Chapter />
            </Show>
            {reactive(move || button().map(|(label, icon, opens)| view! { <DialogButton label icon opens /> }))}
        </div>
    }
}

/// The figures by which the mode is played.
#[component]
fn Counters() -> impl IntoView {
    let game = use_game();
    let best = move || number(game.with(|session| session.data().best(Best::Score(game.mode()))));
    view! {
        <dl class="counters">
            <Show when=move || game.mode().par().is_some()>
                <Figure name=Text::Moves value=move || number(game.tally.get().moves) />
            </Show>
            <Show when=move || game.status.get().adds_left.is_some()>
                <Figure name=Text::Stage test_id="stage" value=move || number(game.tally.get().stage) />
            </Show>
            <ParFigure />
            <Show when=move || game.mode().is_study() && game.mode().start != Start::Numbered>
                <RatingFigure />
            </Show>
            <Show when=move || game.mode().scoring != Scoring::None>
                <Figure
                    name=Text::Score
                    test_id="score"
                    value=move || number(game.tally.get().score.unwrap_or(0))
                />
                <Show when=move || game.mode().start != Start::Typed>
                    <Figure name=Text::Best value=best />
                </Show>
            </Show>
        </dl>
    }
}

/// What tells this puzzle from the others of its mode, which the bar names.
fn title(puzzle: &Puzzle, saved: &SavedData) -> Option<String> {
    Some(match puzzle.source() {
        Source::Daily(date, _) => DateFormat::new(&[
            ("weekday", "long"),
            ("day", "numeric"),
            ("month", "long"),
            ("year", "numeric"),
        ])
        .date(*date),
        Source::Typed { .. } if !puzzle.mode().is_study() => t(puzzle.mode().texts.rules),
        Source::Typed { .. } if !saved.mistakes_behind(puzzle).is_empty() => t(Text::OwnMistake),
        Source::Numbered { .. } => puzzle_name(puzzle),
        _ => return None,
    })
}

fn summary(puzzle: &Puzzle) -> String {
    let idea = match puzzle.source() {
        Source::Numbered { number, .. } => Idea::of_study(*number),
        _ => None,
    };
    match (puzzle.dealing(), idea) {
        (Some(dealing), _) => variant_name(dealing.size, dealing.difficulty),
        (_, Some(idea)) => t(idea_texts(idea).1),
        _ => with_par(puzzle.mode().texts.about),
    }
}
