use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Icon},
    game::State,
    puzzle::solve::Ask,
    store::{use_game, use_overlays, use_sharing, use_solver},
    text::Text,
};

/// All that a small screen keeps under More.
#[component]
pub fn MoreTools() -> impl IntoView {
    let (overlays, sharing) = (use_overlays(), use_sharing());
    let copy_link = move || {
        overlays.close_dialog();
        sharing.copy_link();
    };
    view! {
        <div class="tools">
            <Button class="tool" label=Text::CopyLink icon=Icon::LINK on_press=copy_link />
            <Tools />
        </div>
    }
}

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
                <Button
                    class="tool"
                    label=Text::CopyPosition
                    icon=Icon::COPY
                    unavailable=is_won
                    on_press=copy_position
                />
                <Button
                    class="tool"
                    label=check
                    icon=Icon::SEARCH
                    unavailable=is_won
                    on_press=move || solver.ask(Ask::Check)
                />
                <Button
                    class="tool"
                    label=Text::ShowSolution
                    icon=Icon::PLAY
                    on_press=move || solver.ask(Ask::Solution)
                />
                <p class="note">{Text::CountsAsHint}</p>
            </div>
        </Show>
    }
}
