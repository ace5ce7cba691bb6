//! How a chapter begins and ends.

use leptos::prelude::*;

use super::{Caption, Diagram};
use crate::{
    components::{
        names::idea_texts,
        widgets::{PuzzleLink, Section, reactive},
    },
    link::Source,
    platform::locale::{t, t_with},
    play::{Destination, Illustration},
    puzzle::study::{CHAPTER_LENGTH, Idea},
    store::use_game,
    text::Text,
    training::{Chapters, StudyState, game_for},
};

/// The idea of the open study's chapter, drawn on a board. Over another puzzle, that of the chapter
/// which the player has come to.
#[component]
pub fn ChapterOpening() -> impl IntoView {
    let game = use_game();
    reactive(move || {
        let study = match *game.puzzle.read().source() {
            Source::Numbered { number, .. } => number,
            _ => Chapters::of(&game.reports()).next().unwrap_or(1),
        };
        let idea = Idea::of_study(study)?;
        let (title, summary) = idea_texts(idea);
        let figure = |illustration: Illustration| {
            let illustration = Signal::stored(illustration);
            view! {
                <figure class="example">
                    <Diagram illustration />
                    <figcaption class="note"><Caption illustration /></figcaption>
                </figure>
            }
        };
        Some(view! {
            <Section title>
                <p>{summary}</p>
            </Section>
            {Illustration::of_idea(idea).map(figure).collect_view()}
            <div class="buttons">
                <PuzzleLink class="button primary" query=Destination::Study(study).query()>
                    {reactive(move || t_with(Text::ToStudy, &[("number", &study.to_string())]))}
                </PuzzleLink>
            </div>
        })
    })
}

/// Sums a chapter up on the card of the study that ends it, and leads to a whole game.
#[component]
pub fn ChapterEnd(number: usize) -> impl IntoView {
    let chapters = use_game().figure_of_results(|reports| Some(Chapters::of(&reports)));
    reactive(move || {
        let chapters = chapters.get()?;
        let idea = chapters.ends_with(number)?;
        let (title, _) = idea_texts(idea);
        Some(view! {
            <div class="chapter-end">
                <h3>{t_with(Text::ChapterEnds, &[("chapter", &t(title))])}</h3>
                <p>{chapter_progress(&chapters, idea)}</p>
                <PuzzleLink class="next-step" query=game_for(idea).query()>{Text::ChapterGame}</PuzzleLink>
            </div>
        })
    })
}

pub fn chapter_progress(chapters: &Chapters, idea: Idea) -> String {
    let counts = [StudyState::Solved, StudyState::Clean].map(|it| chapters.count(idea, it));
    let [solved, clean, all] = [counts[0], counts[1], CHAPTER_LENGTH].map(|it| it.to_string());
    t_with(
        Text::ChapterProgress,
        &[("solved", &solved), ("all", &all), ("clean", &clean)],
    )
}
