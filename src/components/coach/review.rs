use std::cmp::Ordering;

use leptos::{html, prelude::*};

use crate::{
    components::{names::idea_texts, status::remark_words, widgets::PuzzleLink},
    platform::{
        dom,
        locale::{t, t_with},
    },
    play::{Pairing, Replay, ReviewStatus, repeated_mistake},
    store::{use_controls, use_game},
    text::Text,
};

#[component]
pub fn ReviewPanel() -> impl IntoView {
    let game = use_game();
    let review = Memo::new(move |_| game.with(|session| session.review().map(Replay::status)));
    // The moves and the mistake stay the same for as long as the review is open.
    review.get_untracked().map(|ReviewStatus { moves, fatal, lesson, before, .. }| {
        let [number, count] = [fatal + 1, moves.len()].map(|it| it.to_string());
        let step = Signal::derive(move || review.read().as_ref().map_or(fatal, |it| it.step));
        let chip = |(index, pairing)| view! { <MoveChip index pairing fatal step /> };
        view! {
            <section class="coach review" data-testid="review" aria-labelledby="review-title">
                <div class="coach-head">
                    <h2 id="review-title">
                        {move || t_with(Text::ReviewTitle, &[("number", &number), ("count", &count)])}
                    </h2>
                    <ChapterLink class="chapter" />
                </div>
                <p>{move || remark_words(lesson, &before)}</p>
                <ol class="strip" aria-label=Text::Moves>
                    {moves.into_iter().enumerate().map(chip).collect_view()}
                </ol>
            </section>
        }
    })
}

/// One move of the strip. Pressing it shows the position before that move.
#[component]
fn MoveChip(index: usize, pairing: Pairing, fatal: usize, step: Signal<usize>) -> impl IntoView {
    let controls = use_controls();
    let (class, verdict) = match index.cmp(&fatal) {
        Ordering::Less => ("sound", Text::MoveSound),
        Ordering::Equal => ("fatal", Text::MoveFatal),
        Ordering::Greater => ("late", Text::MoveLate),
    };
    let [a, b] = pairing.digits.map(|digit| digit.as_char().to_string());
    let digits = format!("{a}·{b}");
    let label = move || {
        let number = (index + 1).to_string();
        t_with(
            Text::MoveLabel,
            &[
                ("number", &number),
                ("a", &a),
                ("b", &b),
                ("verdict", &t(verdict)),
            ],
        )
    };
    let is_shown = Memo::new(move |_| step.get() == index);
    let chip = NodeRef::<html::Button>::new();
    Effect::new(move || {
        if let Some(chip) = chip.get().filter(|_| is_shown.get()) {
            dom::centre(&chip);
        }
    });
    view! {
        <li>
            // The strip is one tab stop. Step back and Step forward move along it.
            <button
                type="button"
                class=class
                node_ref=chip
                tabindex=move || if is_shown.get() { 0 } else { -1 }
                aria-current=move || is_shown.get().then_some("step")
                on:click=move |_| controls.review_step(index)
            >
                <span aria-hidden="true">{digits}</span>
                <span class="unseen">{label}</span>
            </button>
        </li>
    }
}

/// Leads to the chapter of studies that fits a mistake which the player keeps making.
#[component]
pub fn ChapterLink(class: &'static str) -> impl IntoView {
    use_game().saved(repeated_mistake).map(|idea| {
        let words = move || t_with(Text::Practise, &[("chapter", &t(idea_texts(idea).0))]);
        view! { <PuzzleLink class query=format!("?study={}", idea.first_study())>{words}</PuzzleLink> }
    })
}
