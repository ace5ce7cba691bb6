//! The panel above the board in a review: where it stands, its three lines, and the strip of steps.

use leptos::{html, prelude::*};

use crate::{
    components::{training::ChapterLink, widgets::reactive},
    platform::{
        dom,
        locale::{t, t_with},
    },
    play::{Replay, ReviewLine, ReviewPage, Standing, StripStep},
    store::{use_controls, use_game},
    text::Text,
};

const LINES: [(ReviewLine, Text); 3] = [
    (ReviewLine::Game, Text::LineGame),
    (ReviewLine::Refutation, Text::LineRefutation),
    (ReviewLine::Saving, Text::LineSaving),
];

pub(super) fn use_review() -> Memo<Option<ReviewPage>> {
    let game = use_game();
    Memo::new(move |_| game.with(|session| session.review().map(Replay::page)))
}

#[component]
pub fn ReviewPanel() -> impl IntoView {
    let (controls, review) = (use_controls(), use_review());
    let heading = move || {
        let review = review.read();
        let ReviewPage {
            heading,
            number,
            count,
            is_proved,
            ..
        } = review.as_ref()?;
        let [number, count] = [number, count].map(usize::to_string);
        let words = t_with(*heading, &[("number", &number), ("count", &count)]);
        Some(match is_proved {
            None => words,
            Some(true) => format!("{words} · {}", t(Text::Proved)),
            Some(false) => format!("{words} · {}", t(Text::BestFound)),
        })
    };
    let line_button = move |(line, label): (ReviewLine, Text)| {
        let is_shown = move || review.read().as_ref().is_some_and(|it| it.line == line);
        view! {
            <button
                type="button"
                aria-pressed=move || is_shown().to_string()
                on:click=move |_| controls.review_line(line)
            >
                {label}
            </button>
        }
    };
    let strip = move || {
        review
            .read()
            .as_ref()
            .map(|it| it.strip.clone())
            .unwrap_or_default()
    };
    view! {
        <section class="coach review" data-testid="review" aria-labelledby="review-title">
            <div class="coach-head">
                <h2 id="review-title">{reactive(heading)}</h2>
                <ChapterLink class="chapter" />
            </div>
            <div class="lines">{LINES.map(line_button)}</div>
            <ol class="strip" aria-label=Text::Moves>
                <For each=strip key=|&step| step let:step>
                    <StepChip step review />
                </For>
            </ol>
        </section>
    }
}

/// One step of the strip. Pressing it shows the position before that step.
#[component]
fn StepChip(step: StripStep, review: Memo<Option<ReviewPage>>) -> impl IntoView {
    let (controls, index) = (use_controls(), step.index);
    let (class, verdict) = match step.standing {
        Standing::Sound => ("sound", Text::MoveSound),
        Standing::Fatal => ("fatal", Text::MoveFatal),
        Standing::Late => ("late", Text::MoveLate),
    };
    let (text, [a, b]) = match step.digits {
        Some(digits) => (
            Text::MoveLabel,
            digits.map(|digit| digit.as_char().to_string()),
        ),
        None => (Text::AddLabel, Default::default()),
    };
    let face = step
        .digits
        .map_or_else(|| "+".to_owned(), |_| format!("{a}·{b}"));
    let label = move || {
        let (number, verdict) = ((index + 1).to_string(), t(verdict));
        t_with(
            text,
            &[
                ("number", &number),
                ("a", &a),
                ("b", &b),
                ("verdict", &verdict),
            ],
        )
    };
    // At a line's end, its last step stands for it.
    let is_shown = Memo::new(move |_| {
        let shown = |it: &ReviewPage| Some(it.step.min(it.strip.last()?.index));
        review.read().as_ref().and_then(shown) == Some(index)
    });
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
                <span aria-hidden="true">{face}</span>
                <span class="unseen">{reactive(label)}</span>
            </button>
        </li>
    }
}
