//! What is wanted only now and then: beside the board where there is room, else under More.

use leptos::prelude::*;

use crate::{
    components::{
        names::puzzle_name,
        widgets::{Button, DialogButton, Icon, Show, reactive},
    },
    game::State,
    platform::locale::t_count,
    puzzle::{Digit, solve::Ask},
    store::{Dialog, use_game, use_overlays, use_sharing, use_solver},
    text::Text,
};

#[component]
pub fn More() -> impl IntoView {
    let (game, overlays, sharing) = (use_game(), use_overlays(), use_sharing());
    let share = move || sharing.share_link(&game.puzzle.with(puzzle_name));
    view! {
        <div>
            <Tools />
            <div class="tools">
                <Button class="tool" label=Text::Share icon=Icon::SHARE on_press=share />
                <DialogButton class="tool" label=Text::Help icon=Icon::HELP opens=Dialog::Help />
                <DialogButton class="tool" label=Text::Settings icon=Icon::SETTINGS opens=Dialog::Settings />
                <Button class="tool" label=Text::BossView icon=Icon::SHEET on_press=move || overlays.toggle_boss() />
            </div>
        </div>
    }
}

/// What concerns the player's own board.
#[component]
pub fn Tools() -> impl IntoView {
    let (game, sharing) = (use_game(), use_sharing());
    let is_coached = move || game.mode().offers.solver;
    let is_won = move || game.status.get().state == State::Won;
    let copy_position = move || {
        if !is_won() {
            sharing.copy_position();
        }
    };
    view! {
        <Show when=move || game.screen.get().is_own_game()>
            <Show when=is_coached>
                <Families />
                <Questions />
            </Show>
            <div class="tools">
                <Show when=is_coached>
                    <Button
                        class="tool"
                        label=Text::CopyPosition
                        icon=Icon::COPY
                        unavailable=is_won
                        on_press=copy_position
                    />
                </Show>
                <Button class="tool" label=Text::CopyLink icon=Icon::LINK on_press=move || sharing.copy_link() />
            </div>
        </Show>
    }
}

/// The coach's questions besides Hint.
#[component]
fn Questions() -> impl IntoView {
    let (game, solver) = (use_game(), use_solver());
    let check = move || match game.status.get().adds_left {
        Some(_) => Text::CheckStage,
        None => Text::Check,
    };
    view! {
        <div class="tools">
            <Button
                class="tool"
                label=check
                icon=Icon::SEARCH
                unavailable=move || game.status.get().state == State::Won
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
    }
}

/// The digits left in each family.
#[component]
fn Families() -> impl IntoView {
    let tally = use_game().tally;
    let family = move |family: usize| {
        let count = Memo::new(move |_| tally.get().families[family] as u32);
        let (low, high) = (family + 1, 9 - family);
        view! {
            <li class:done=move || count.get() == 0>
                <span class="tiles"><i>{low}</i>" "{(low != high).then(|| view! { <i>{high}</i> })}</span>
                <span class="unseen">": "</span>
                <span>{reactive(move || t_count(Text::LeftCount, count.get(), &[]))}</span>
            </li>
        }
    };
    view! {
        <ul class="families" aria-label=Text::DigitsLeft>
            {(0..Digit::FAMILIES).map(family).collect_view()}
        </ul>
    }
}
