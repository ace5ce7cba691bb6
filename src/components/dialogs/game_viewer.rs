use leptos::prelude::*;

use crate::{
    components::{
        result::ShareButton,
        training::{Caption, Diagram},
        widgets::{Button, Icon, PuzzleLink, reactive},
    },
    game::Game,
    platform::locale::t_with,
    play::{Illustration, Outcome},
    store::use_training,
    text::Text,
};

/// A finished game, to step through, review and share. Looking at it changes nothing.
#[component]
pub fn GameViewer(game: Game) -> impl IntoView {
    let training = use_training();
    let (steps, query) = (game.history().position(), game.puzzle().query());
    let can_be_reviewed = game.can_be_reviewed();
    let game = StoredValue::new(game);
    let outcome = Memo::new(move |_| Outcome::of_game(game.get_value()));
    let step = RwSignal::new(0);
    let go_to = move |wanted: usize| step.set(wanted.min(steps));
    let illustration = Memo::new(move |_| Illustration::of_step(&game.read_value(), step.get()));
    let place = move || {
        let [step, steps] = [step.get(), steps].map(|it| it.to_string());
        t_with(Text::SolutionStep, &[("step", &step), ("steps", &steps)])
    };
    let review = move || {
        let game = game.get_value();
        training.review(game.puzzle(), &game.attempt().id, game.history().played());
    };
    view! {
        <div class="viewer">
            <div class="stepper">
                <Button
                    class="round"
                    label=Text::StepBack
                    icon=Icon::PREVIOUS
                    attr:data-repeats=""
                    unavailable=move || step.get() == 0
                    on_press=move || go_to(step.get().saturating_sub(1))
                />
                <input
                    type="range"
                    min="0"
                    max=steps
                    aria-label=Text::Moves
                    aria-valuetext=place
                    prop:value=move || step.get()
                    on:input:target=move |event| go_to(event.target().value_as_number() as usize)
                />
                <Button
                    class="round"
                    label=Text::StepForward
                    icon=Icon::NEXT
                    attr:data-repeats=""
                    unavailable=move || step.get() == steps
                    on_press=move || go_to(step.get() + 1)
                />
            </div>
            <p class="note" aria-live="polite">{reactive(place)} ". " <Caption illustration /></p>
            <Diagram illustration />
            <div class="buttons">
                {can_be_reviewed.then(|| view! { <Button label=Text::Review on_press=review /> })}
                <ShareButton outcome />
                <PuzzleLink class="button" query>{Text::GoToBoard}</PuzzleLink>
            </div>
        </div>
    }
}
