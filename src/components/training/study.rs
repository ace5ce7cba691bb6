//! What a study shows beside its board, and on its card.

use leptos::prelude::*;

use super::chapter::ChapterEnd;
use crate::{
    components::{
        names::idea_texts,
        widgets::{DialogButton, reactive},
    },
    link::Source,
    platform::{
        clock,
        locale::{t, t_with},
    },
    store::{Dialog, use_game},
    text::Text,
    training::{Exercise, RatingHistory, Standing, due_mistakes},
};

/// `None` until the results have been read.
fn use_standing() -> Memo<Option<Standing>> {
    let game = use_game();
    let history = game.figure_of_results(move |reports| {
        // A slip in the last study has written a result.
        game.puzzle.track();
        Some(RatingHistory::of(&reports))
    });
    Memo::new(move |_| {
        let history = history.read();
        let history = history.as_ref()?;
        Some(game.with(|session| history.standing(session.game())))
    })
}

fn signed(change: i32) -> String {
    format!("{change:+}").replace('-', "−")
}

/// The rating and what this study did to it, as a term of a `dl`.
#[component]
pub fn RatingFigure() -> impl IntoView {
    let standing = use_standing();
    let change = move || standing.get()?.change;
    view! {
        <div class="rating">
            <dt>{Text::Rating}</dt>
            <dd>
                <span data-testid="rating">{reactive(move || standing.get().map(|it| it.rating))}</span>
                <small class:fell=move || change().is_some_and(i32::is_negative)>
                    {reactive(move || change().map(signed))}
                </small>
            </dd>
        </div>
    }
}

/// On a numbered study's card, the end of its chapter. On another's, the rating and the mistakes.
#[component]
pub fn AfterStudy() -> impl IntoView {
    match *use_game().puzzle.read_untracked().source() {
        Source::Numbered { number, .. } => view! { <ChapterEnd number /> }.into_any(),
        _ => view! { <AfterStream /> }.into_any(),
    }
}

#[component]
fn AfterStream() -> impl IntoView {
    let (game, standing) = (use_game(), use_standing());
    let (own, due) = game.saved(|saved| {
        let own = saved
            .mistakes_behind(&game.puzzle.read_untracked())
            .into_iter()
            .next();
        (own, due_mistakes(saved, clock::now().unix_ms))
    });
    let words = move || match (&own, standing.get()) {
        (Some(own), _) => own.chapter().map(|idea| {
            let text = own
                .due_at()
                .map_or(Text::OwnMistakeLearnt, |_| Text::OwnMistakeReturns);
            t_with(text, &[("chapter", &t(idea_texts(idea).0))])
        }),
        (None, standing) => standing.and_then(|Standing { rating, change }| {
            let figures = [
                ("rating", &*rating.to_string()),
                ("change", &signed(change?)),
            ];
            Some(t_with(Text::RatingChanged, &figures))
        }),
    };
    let has_question = due.iter().any(|it| matches!(it.1, Exercise::Question(_)));
    view! {
        <p class="after-study">{reactive(words)}</p>
        {has_question.then(|| view! { <DialogButton class="next-step" label=Text::QuestionWaits opens=Dialog::Mistakes /> })}
    }
}
