use leptos::prelude::*;

use crate::{
    components::{
        names::{idea_texts, study_name},
        widgets::{Figure, PuzzleLink, Section},
    },
    platform::{
        clock,
        locale::{number, t, t_with},
    },
    play::{Destination, solved_studies},
    puzzle::study::{CHAPTER_LENGTH, Idea, STUDY_COUNT},
    saves::Best,
    store::use_game,
    text::Text,
};

/// The six chapters, and the way into the stream.
#[component]
pub fn Studies() -> impl IntoView {
    let game = use_game();
    let solved = game.saved(|saved| solved_studies(&saved.reports()));
    let open = game.puzzle.read_untracked().query();
    let study = |number: usize| {
        let (query, is_solved) = (Destination::Study(number).query(), solved.contains(&number));
        let label = move || match is_solved {
            true => format!("{}, {}", study_name(number), t(Text::DaySolved)),
            false => study_name(number),
        };
        view! {
            <PuzzleLink
                class=if is_solved { "study solved" } else { "study" }
                attr:aria-label=label
                attr:aria-current=(query == open).then_some("page")
                query=query.clone()
            >
                {number}
            </PuzzleLink>
        }
    };
    let chapter = |idea: Idea| {
        let (title, summary) = idea_texts(idea);
        let studies = (idea.first_study()..)
            .take(CHAPTER_LENGTH)
            .map(study)
            .collect_view();
        view! {
            <Section title>
                <p class="note">{summary}</p>
                <div class="chapter-studies">{studies}</div>
            </Section>
        }
    };
    let stream = game
        .saved(|saved| Destination::stream(saved, clock::now()))
        .query();
    view! {
        <dl class="figures"><StudyFigures /></dl>
        {Idea::ALL.map(chapter).collect_view()}
        <Section title=Text::ModeStream>
            <p class="note">{Text::AboutStream}</p>
            <div class="buttons">
                <PuzzleLink class="button" query=stream>{Text::PlayStream}</PuzzleLink>
            </div>
        </Section>
    }
}

#[component]
pub fn StudyFigures() -> impl IntoView {
    let (solved, streak, best) = use_game().saved(|saved| {
        (
            solved_studies(&saved.reports()).len(),
            saved.study_streak(),
            saved.best(Best::StudyStreak),
        )
    });
    let progress = move || {
        t_with(
            Text::ProgressOf,
            &[
                ("have", &solved.to_string()),
                ("need", &STUDY_COUNT.to_string()),
            ],
        )
    };
    view! {
        <Figure name=Text::StudiesSolved value=progress />
        <Figure name=Text::CurrentStreak value=move || number(streak) />
        <Figure name=Text::BestStreak value=move || number(best) />
    }
}
