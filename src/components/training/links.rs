//! The ways into the studies.

use leptos::prelude::*;

use crate::{
    components::{
        names::idea_texts,
        widgets::{Button, PuzzleLink, reactive},
    },
    platform::{
        clock,
        locale::{t, t_count},
    },
    play::{Destination, repeated_mistake},
    puzzle::study::Idea,
    store::{Dialog, use_game, use_navigation},
    text::Text,
    training::Weakness,
};

/// A study under the picture of its chapter's idea.
pub fn explained_link(study: usize) -> String {
    Destination::Study(study).query() + Dialog::Chapter.fragment()
}

/// A chapter begins with its idea.
pub fn study_link(study: usize) -> String {
    match Idea::of_study(study) {
        Some(idea) if idea.first_study() == study => explained_link(study),
        _ => Destination::Study(study).query(),
    }
}

pub fn link_of(destination: &Destination) -> String {
    match destination {
        Destination::Study(study) => study_link(*study),
        Destination::Puzzle(puzzle) => puzzle.query(),
    }
}

/// Why its chapter is worth practising.
pub fn weakness_words(Weakness { count, total, .. }: Weakness) -> String {
    match total {
        1 => t(Text::OnlyMistake),
        _ => t_count(
            Text::MistakesOfKind,
            count as u32,
            &[("total", &total.to_string())],
        ),
    }
}

#[component]
pub fn StreamButton(class: &'static str) -> impl IntoView {
    let (game, navigation) = (use_game(), use_navigation());
    let on_press =
        move || navigation.follow(&game.saved(|it| Destination::stream(it, clock::now())));
    view! { <Button class label=Text::PlayStream on_press /> }
}

/// Leads to the chapter that fits a mistake which the player keeps making, and says so.
#[component]
pub fn ChapterLink(class: &'static str) -> impl IntoView {
    let game = use_game();
    // The chapters are about games whose moves commute, and only those note a mistake.
    game.puzzle.read_untracked().rules().commuting()?;
    let weakness = game.saved(|it| Some(Weakness::of(repeated_mistake(it)?, &it.mistakes())));
    weakness.map(|Weakness { idea, count, .. }| {
        let words = move || {
            t_count(
                Text::PractiseRepeated,
                count as u32,
                &[("chapter", &t(idea_texts(idea).0))],
            )
        };
        view! { <PuzzleLink class query=explained_link(idea.first_study())>{reactive(words)}</PuzzleLink> }
    })
}
