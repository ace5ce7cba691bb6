//! The player's reviewed mistakes: what they have in common, and each with its ways back.

use leptos::prelude::*;

use super::{explained_link, question::QuestionView, weakness_words};
use crate::{
    components::{
        names::{idea_texts, puzzle_name},
        widgets::{Button, PuzzleLink, reactive},
    },
    order,
    platform::{
        clock,
        locale::{DateFormat, t, t_with},
    },
    saves::Mistake,
    store::{use_game, use_training},
    text::Text,
    training::{Chapters, Exercise, Weakness},
};

#[component]
pub fn Mistakes() -> impl IntoView {
    let (game, now) = (use_game(), clock::now().unix_ms);
    let mut mistakes = game.saved(|saved| saved.mistakes());
    let Some(weakness) = Weakness::greatest(&mistakes) else {
        return view! { <p class="note">{Text::NoMistakesYet}</p> }.into_any();
    };
    let study = game.saved(|saved| Chapters::of(&saved.reports()).practice_for(weakness.idea));
    let practise = move || {
        t_with(
            Text::Practise,
            &[("chapter", &t(idea_texts(weakness.idea).0))],
        )
    };
    order::sort_by_key(&mut mistakes, |it| !it.is_due(now));
    let row = |mistake: Mistake| {
        let exercise = game.saved(|saved| Exercise::of(&mistake, saved));
        let exercise = exercise.filter(|_| mistake.is_due(now));
        view! { <Row mistake exercise /> }
    };
    view! {
        <div class="weakness">
            <PuzzleLink class="button primary" query=explained_link(study)>{reactive(practise)}</PuzzleLink>
            <p class="note">{reactive(move || weakness_words(weakness))}</p>
        </div>
        <ul class="recent mistakes">{mistakes.into_iter().map(row).collect_view()}</ul>
    }
    .into_any()
}

/// `exercise` is there if the mistake is due.
#[component]
fn Row(mistake: Mistake, exercise: Option<Exercise>) -> impl IntoView {
    let (game, training) = (use_game(), use_training());
    let attempt = StoredValue::new(mistake.attempt.clone());
    let idea = mistake.chapter().map(|idea| idea_texts(idea).0);
    let origin = mistake.game();
    let dates = DateFormat::new(&[("dateStyle", "medium")]);
    let puzzle = origin
        .as_ref()
        .map(|it| format!("{} · ", puzzle_name(&it.0)));
    let detail = puzzle.unwrap_or_default() + &dates.instant((mistake.reviewed_at() / 1000) as u32);

    let can_return = exercise.is_some() || !mistake.is_due(clock::now().unix_ms);
    let state = move || {
        let mistakes = game.with(|session| session.data().mistakes());
        let latest = mistakes
            .iter()
            .find(|it| it.attempt == *attempt.read_value());
        latest.filter(|_| can_return).map(state_words)
    };
    let review = origin.map(|(puzzle, line)| {
        let on_press = move || training.review(&puzzle, &attempt.get_value(), &line.0);
        view! { <Button label=Text::OpenReview on_press /> }
    });
    let is_asked = RwSignal::new(false);
    let (way_back, question) = match exercise {
        None => (None, None),
        Some(Exercise::Study(study)) => {
            let link = view! { <PuzzleLink class="button" query=study.query()>{Text::SolveAsStudy}</PuzzleLink> };
            (Some(link.into_any()), None)
        }
        Some(Exercise::Question(question)) => {
            let button = view! {
                <Button
                    label=Text::WhichPair
                    attr:aria-expanded=move || is_asked.get().to_string()
                    on_press=move || is_asked.update(|it| *it = !*it)
                />
            };
            (Some(button.into_any()), Some(question))
        }
    };
    let question = move || {
        let question = question.clone().filter(|_| is_asked.get())?;
        let on_verdict = move |is_right: bool| training.answer(&attempt.read_value(), is_right);
        Some(view! { <QuestionView question on_verdict /> })
    };
    view! {
        <li>
            <div>
                <b>{reactive(move || idea.map(t))}</b>
                <p class="note">{detail}</p>
                <p class="note">{reactive(state)}</p>
            </div>
            <span class="buttons">{way_back} {review}</span>
            {reactive(question)}
        </li>
    }
}

fn state_words(mistake: &Mistake) -> String {
    let [have, need] =
        [mistake.clean_tries(), Mistake::CLEAN_TRIES_NEEDED].map(|it| it.to_string());
    let next = match mistake.due_at() {
        None => return t(Text::MistakeLearnt),
        Some(at) if at <= clock::now().unix_ms => t(Text::MistakeDue),
        Some(at) => {
            let date = DateFormat::new(&[("dateStyle", "medium")]).instant((at / 1000) as u32);
            t_with(Text::MistakeRests, &[("date", &date)])
        }
    };
    format!(
        "{next} · {}",
        t_with(Text::CleanTries, &[("have", &have), ("need", &need)])
    )
}
