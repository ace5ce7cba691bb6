use leptos::prelude::*;

use super::{DifficultySelector, SizeSelector};
use crate::{
    components::{
        challenge::RivalBar,
        names::{idea_texts, puzzle_name, variant_name, with_par},
        widgets::{Button, Icon},
    },
    link::{Puzzle, Source},
    platform::locale::{DateFormat, t},
    puzzle::study::Idea,
    store::{Dialog, use_game, use_overlays},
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
    let (game, overlays) = (use_game(), use_overlays());
    let button = Memo::new(move |_| match game.puzzle.read().source() {
        _ if game.mode().is_study() => Some((Text::AllStudies, Icon::LIST, Dialog::Studies)),
        Source::Daily(..) => Some((Text::Calendar, Icon::CALENDAR, Dialog::Calendar)),
        Source::Typed { .. } => Some((Text::OwnEdit, Icon::EDIT, Dialog::OwnBoard)),
        _ => None,
    });
    view! {
        <div class="about">
            <div>
                <h2>{move || game.puzzle.with(title)}</h2>
                <p>{move || game.puzzle.with(summary)}</p>
            </div>
            {move || button.get().map(|(label, icon, dialog)| view! {
                <Button label icon on_press=move || overlays.show(dialog) />
            })}
        </div>
    }
}

fn title(puzzle: &Puzzle) -> String {
    let texts = puzzle.mode().texts;
    match puzzle.source() {
        Source::Daily(date, _) => DateFormat::new(&[
            ("weekday", "long"),
            ("day", "numeric"),
            ("month", "long"),
            ("year", "numeric"),
        ])
        .date(*date),
        Source::Typed { .. } if !puzzle.mode().is_study() => {
            format!("{} · {}", t(texts.name), t(texts.rules))
        }
        _ => puzzle_name(puzzle),
    }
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
