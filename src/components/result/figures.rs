use leptos::prelude::*;

use crate::{
    components::{coach::ParVerdict, widgets::Figure},
    game::{Game, Help},
    platform::locale::number,
    play::Outcome,
    store::use_game,
    text::{Text, clock},
};

/// The time and the counts that the mode keeps.
#[component]
pub fn Figures(outcome: Memo<Outcome>) -> impl IntoView {
    let (outcome, store) = (outcome.read_untracked(), use_game());
    let (mode, game) = (outcome.puzzle.mode(), outcome.game.as_ref());
    let offers = mode.offers;
    let streak = || store.saved(|saved| saved.study_streak());
    let counts = [
        (Text::Score, game.and_then(Game::score)),
        (Text::Moves, offers.undo.then_some(outcome.moves)),
        (
            Text::Adds,
            (offers.undo && mode.has_adds()).then_some(outcome.adds),
        ),
        (Text::Hints, offers.solver.then_some(outcome.hints)),
        (Text::CurrentStreak, mode.is_study().then(streak)),
    ];
    let time = offers.clock.then(|| clock(outcome.elapsed_ms));
    let unranked = game.filter(|it| mode.has_stages() && it.was_helped());
    let cause = unranked.map(|game| match game.help_taken() {
        Some(Help::Restart) => Text::NoBestAfterRestart,
        Some(Help::Undo) => Text::NoBestAfterUndo,
        Some(Help::Solver) => Text::NoBestAfterSolver,
        None => Text::NoBestScore,
    });
    let figure = |(name, count): (Text, Option<u32>)| {
        count.map(|count| view! { <Figure name value=move || number(count) /> })
    };
    view! {
        <dl class="figures">
            {time.map(|time| view! { <Figure name=Text::Time value=time /> })}
            {counts.into_iter().filter_map(figure).collect_view()}
        </dl>
        <ParVerdict />
        {cause.map(|cause| view! { <p class="note">{cause}</p> })}
    }
}
