use leptos::prelude::*;

use crate::{
    components::{
        names::{idea_texts, study_name},
        training::{StreamButton, chapter_progress, study_link},
        widgets::{DialogButton, Figure, PuzzleLink, Section, reactive},
    },
    platform::{
        clock,
        locale::{number, t, t_count, t_with},
    },
    play::Destination,
    puzzle::study::{Idea, STUDY_COUNT},
    saves::Best,
    store::{Dialog, use_game},
    text::Text,
    training::{Chapters, RatingHistory, StudiesState, StudyState, due_mistakes},
};

/// The three ways on, and under them every chapter.
#[component]
pub fn Studies() -> impl IntoView {
    let game = use_game();
    reactive(move || {
        let reports = game.reports();
        let (chapters, rating) = (Chapters::of(&reports), RatingHistory::of(&reports).points());
        let (best, mistakes, due) = game.saved(|saved| {
            let due = due_mistakes(saved, clock::now().unix_ms).len();
            (saved.best(Best::StudyStreak), saved.mistakes().len(), due)
        });
        let next = chapters.next();
        let chapter = next.and_then(Idea::of_study).zip(next).map(|(idea, next)| {
            let words = chapter_progress(&chapters, idea);
            let label = if chapters.solved().next().is_some() {
                Text::ContinueChapter
            } else {
                Text::BeginChapter
            };
            view! {
                <Way title=idea_texts(idea).0 words>
                    <PuzzleLink class="button primary" query=study_link(next)>{label}</PuzzleLink>
                </Way>
            }
        });
        let stream = rating.map_or_else(
            || t(Text::AboutStream),
            |it| {
                t_with(
                    Text::StreamState,
                    &[("rating", &it.to_string()), ("best", &number(best))],
                )
            },
        );
        let mistakes = match (mistakes, due) {
            (0, _) => t(Text::NoMistakesYet),
            (_, 0) => t(Text::NoMistakeDue),
            (_, due) => t_count(Text::MistakesDue, due as u32, &[]),
        };
        let lists = Idea::ALL.map(|idea| view! { <Chapter idea chapters=chapters.clone() /> });
        view! {
            <ul class="ways-on">
                {chapter}
                <Way title=Text::ModeStream words=stream>
                    <StreamButton class=if next.is_some() { "button" } else { "button primary" } />
                </Way>
                <Way title=Text::MyMistakes words=mistakes>
                    <DialogButton
                        opens=Dialog::Mistakes
                        label=Text::OpenGame
                        attr:aria-label=move || format!("{}: {}", t(Text::OpenGame), t(Text::MyMistakes))
                    />
                </Way>
            </ul>
            {lists.collect_view()}
        }
    })
}

#[component]
fn Way(title: Text, words: String, children: Children) -> impl IntoView {
    view! {
        <li>
            <div>
                <h3>{title}</h3>
                <p class="note">{words}</p>
            </div>
            {children()}
        </li>
    }
}

#[component]
fn Chapter(idea: Idea, chapters: Chapters) -> impl IntoView {
    let open = use_game().puzzle.read_untracked().query();
    let study = |number: usize| {
        let (class, state) = match chapters.state(number) {
            StudyState::Unsolved => ("study", None),
            StudyState::Solved => ("study solved", Some(Text::DaySolved)),
            StudyState::Clean => ("study solved clean", Some(Text::SolvedFirstTry)),
        };
        let state = state.map(|it| format!(", {}", t(it)));
        let is_open = Destination::Study(number).query() == open;
        view! {
            <PuzzleLink
                class
                attr:aria-label=study_name(number) + &state.unwrap_or_default()
                attr:aria-current=is_open.then_some("page")
                query=study_link(number)
            >
                {number}
            </PuzzleLink>
        }
    };
    let studies = idea.studies().map(study).collect_view();
    let (title, summary) = idea_texts(idea);
    view! {
        <Section title>
            <p class="note">{summary}</p>
            <div class="chapter-studies">{studies}</div>
        </Section>
    }
}

#[component]
pub fn StudyFigures() -> impl IntoView {
    let (state, streak, best) = use_game().saved(|saved| {
        let state = StudiesState::of(saved, clock::now().unix_ms);
        (state, saved.study_streak(), saved.best(Best::StudyStreak))
    });
    let [have, need] = [state.solved, STUDY_COUNT].map(|it| it.to_string());
    let rating = state
        .rating
        .map_or_else(|| "–".to_owned(), |it| it.to_string());
    view! {
        <Figure name=Text::StudiesSolved value=move || t_with(Text::ProgressOf, &[("have", &have), ("need", &need)]) />
        <Figure name=Text::Rating value=rating />
        <Figure name=Text::CurrentStreak value=move || number(streak) />
        <Figure name=Text::BestStreak value=move || number(best) />
    }
}
