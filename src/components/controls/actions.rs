//! The buttons under the player's thumb.

use leptos::prelude::*;

use super::coach_actions::CoachActions;
use crate::{
    components::widgets::{Button, Icon, Show, reactive},
    game::State,
    play::{GameStatus, Hint, Input},
    puzzle::{AddRefusal, solve::Ask},
    store::{use_controls, use_game, use_navigation, use_solver},
    text::Text,
};

#[component]
pub fn Actions() -> impl IntoView {
    let screen = use_game().screen;
    view! {
        <div role="group" class="actions" aria-label=Text::Actions>
            <Show when=move || screen.get().is_own_game() fallback=CoachActions>
                <GameActions />
            </Show>
        </div>
    }
}

/// A condition that follows the game's status.
pub fn holds(test: fn(GameStatus) -> bool) -> impl Fn() -> bool + Copy + Send + Sync + 'static {
    let game = use_game();
    move || test(game.status.get())
}

pub fn applying(input: Input) -> Callback<()> {
    let controls = use_controls();
    Callback::new(move |()| controls.apply(input))
}

#[component]
fn GameActions() -> impl IntoView {
    let (game, solver, navigation) = (use_game(), use_solver(), use_navigation());
    let is_at_dead_end = holds(|it| it.state == State::Stuck && it.add.is_err());
    view! {
        <Show when=move || game.mode().offers.undo>
            <Button
                class="action"
                label=Text::Undo
                icon=Icon::UNDO
                on_press=applying(Input::Undo)
                attr:data-repeats=""
                unavailable=holds(|it| !it.can_undo)
                hinted=holds(|it| it.hint == Some(Hint::Undo))
                urged=holds(|it| it.add == Err(AddRefusal::BoardFull) && it.state == State::Stuck)
            />
            <Button
                class="action"
                label=Text::Redo
                icon=Icon::REDO
                on_press=applying(Input::Redo)
                attr:data-repeats=""
                unavailable=holds(|it| !it.can_redo)
            />
        </Show>
        <Show when=move || game.mode().offers.solver>
            <Button
                class="action"
                label=Text::Hint
                icon=Icon::HINT
                on_press=move || solver.ask(Ask::Hint)
                unavailable=holds(|it| it.state == State::Won)
            />
        </Show>
        <Show when=move || game.mode().has_adds()>
            <AddNumbers />
        </Show>
        <Button
            class="action"
            label=Text::Restart
            icon=Icon::RESTART
            on_press=applying(Input::Restart)
            urged=is_at_dead_end
        />
        <Show when=move || game.mode().deals_anew()>
            <Button
                class="action"
                label=Text::NewGame
                icon=Icon::NEW
                on_press=move || navigation.new_game()
            />
        </Show>
    }
}

/// Where the aim is to need no Add, a dead end leads to the review first.
fn is_add_the_way_on(status: GameStatus) -> bool {
    let is_aim_lost = status.can_be_reviewed && status.adds_left.is_none() && status.is_own_game();
    status.state == State::Stuck && status.add.is_ok() && !is_aim_lost
}

#[component]
pub fn AddNumbers() -> impl IntoView {
    let game = use_game();
    let adds_left = move || game.status.get().adds_left;
    view! {
        <Button
            class="action"
            label=Text::AddNumbers
            icon=Icon::ADD
            on_press=applying(Input::Add)
            unavailable=holds(|it| it.add.is_err())
            hinted=holds(|it| it.hint == Some(Hint::Add))
            urged=holds(is_add_the_way_on)
            attr:aria-describedby=move || adds_left().map(|_| "adds-left")
        >
            <Show when=move || adds_left().is_some()>
                <b class="badge" aria-hidden="true" data-testid="adds-left">{reactive(adds_left)}</b>
                <i id="adds-left" hidden>{Text::AddsLeft}": "{reactive(adds_left)}</i>
            </Show>
        </Button>
    }
}
