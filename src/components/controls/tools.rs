use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Icon},
    game::State,
    puzzle::solve::Ask,
    store::{use_game, use_sharing, use_solver},
    text::Text,
};

/// The help that is given only on request: beside the board where there is room, else under More.
#[component]
pub fn Tools() -> impl IntoView {
    let (game, solver, sharing) = (use_game(), use_solver(), use_sharing());
    let is_won = move || game.status.get().state == State::Won;
    let check = move || match game.status.get().adds_left {
        Some(_) => Text::CheckStage,
        None => Text::Check,
    };
    let copy_position = move || {
        if !is_won() {
            sharing.copy_position();
        }
    };
    view! {
        <Show when=move || game.mode().offers.solver>
            <div class="tools">
                <Button class="tool" label=Text::CopyPosition icon=Icon::COPY unavailable=is_won on_press=copy_position />
                <Button class="tool" label=check icon=Icon::SEARCH unavailable=is_won on_press=move || solver.ask(Ask::Check) />
                <Button class="tool" label=Text::ShowSolution icon=Icon::PLAY on_press=move || solver.ask(Ask::Solution) />
                <p class="note">{Text::CountsAsHint}</p>
            </div>
        </Show>
    }
}
