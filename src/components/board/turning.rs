//! What a turned board shows of its reading order.

use std::fmt::Write;

use leptos::prelude::*;

use super::drawing::Lines;
use crate::{
    components::widgets::{Button, Glyph, Icon, Show},
    layout::{BoardLayout, Orientation},
    play::Screen,
    store::{FocusRequest, use_board, use_focus, use_game},
    text::Text,
};

/// An arrow from the end of each line to the start of the next, and a label in the gutter.
/// A player who reads the board as if it were upright finds the offer of that view there instead.
#[component]
pub fn ReadingOrder() -> impl IntoView {
    let (game, board, focus) = (use_game(), use_board(), use_focus());
    let was_misread = Memo::new(move |_| {
        game.with(|session| session.shown().tried_upright_wrap(board.layout.get().grid))
    });
    let show_upright = move || {
        game.change_settings(|settings| settings.turn_board = false);
        game.say(Text::TurnedUpright);
        focus.request(FocusRequest::Board);
    };
    let label = || {
        view! {
            <span class="gutter reading-order" aria-hidden="true">
                {Text::ReadingOrder}
                <Glyph icon=Icon::DOWN />
            </span>
        }
    };
    view! {
        <div class="marks wraps" class:stressed=was_misread aria-hidden="true">
            <Lines class="wrap-arrows" path=Signal::derive(move || wrap_arrows(board.layout.get())) />
        </div>
        <Show when=move || was_misread.get() fallback=label>
            <Button
                class="gutter upright-offer"
                label=Text::ShowUpright
                icon=Icon::TURN
                on_press=show_upright
            />
        </Show>
    }
}

/// As on a board turned clockwise. The style sheet turns the drawing over for the other way.
fn wrap_arrows(layout: BoardLayout) -> String {
    let cell = layout.cell_px as usize;
    let (half, height) = (cell / 2, cell * layout.grid.columns);
    let mut path = String::new();
    for rule in (1..layout.grid.rows).map(|line| line * cell) {
        let (from, to) = (rule + half, rule - half);
        _ = write!(
            path,
            "M{from} {height}m0-5v7q0 6-6 6H{}q-6 0-6-6V-2q0-6-6-6H{}q-6 0-6 6v8m-4-4 4 4 4-4",
            rule + 6,
            to + 6,
        );
    }
    path
}

/// The way that the board has just turned, unless another board or another screen turned it.
pub fn turn_in_mid_game() -> Signal<Option<&'static str>> {
    let (game, board) = (use_game(), use_board());
    let turn = Memo::new(move |before: Option<&(_, Orientation, _)>| {
        let setting = (game.scene.get(), board.viewport.get());
        let to = board.layout.get().grid.orientation;
        let way = match before {
            Some((earlier, from, way)) if *earlier == setting => match (from, to) {
                _ if *from == to => *way,
                (Orientation::Anticlockwise, _) | (_, Orientation::Clockwise) => Some("right"),
                _ => Some("left"),
            },
            _ => None,
        };
        (setting, to, way)
    });
    Signal::derive(move || turn.read().2)
}

/// Switches turning off and on, where that makes a difference to the board.
#[component]
pub fn TurnButton() -> impl IntoView {
    let (game, board) = (use_game(), use_board());
    view! {
        <Show when=move || board.layout.get().can_turn && game.screen.get() == Screen::Playing>
            <Button
                class="round turn"
                label=Text::TurnBoard
                icon=Icon::TURN
                attr:aria-pressed=move || game.settings.read().turn_board.to_string()
                on_press=move || game.change_settings(|it| it.turn_board = !it.turn_board)
            />
        </Show>
    }
}
