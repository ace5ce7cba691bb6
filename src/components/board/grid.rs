use std::ops::Range;

use leptos::prelude::*;
use web_sys::Event;

use super::{cell::Cell, trail::Trail};
use crate::{
    components::widgets::{Glyph, Icon},
    game::State,
    layout::Orientation,
    platform::dom,
    play::Input,
    store::{use_board, use_controls, use_game},
    text::Text,
};

/// Cells are in logical order whichever way up the board is: turning is left to the style sheet.
#[component]
pub fn Board() -> impl IntoView {
    let (game, board, controls) = (use_game(), use_board(), use_controls());
    let layout = board.layout;

    // A row is its range of cells, so only a short last row is drawn again by an Add.
    let rows = move || {
        let (cells, columns) = layout.with(|layout| (layout.cells, layout.grid.columns));
        (0..cells)
            .step_by(columns)
            .map(move |first| first..cells.min(first + columns))
    };
    let row = move |cells: Range<usize>| {
        view! {
            <div role="row" class="row">
                {cells.map(|index| view! { <Cell index /> }).collect_view()}
            </div>
        }
    };

    let act_on = move |event: &Event, cells: &str, input: fn(usize) -> Input| {
        if let Some(index) = dom::target_within(event, cells).and_then(|_| dom::target_index(event))
        {
            controls.apply(input(index));
        }
    };
    let state = move || match game.status.get() {
        status if status.is_lost => "lost",
        status => match status.state {
            State::Playing => "playing",
            State::Stuck => "stuck",
            State::Won => "won",
        },
    };
    let orientation = move || match layout.get().grid.orientation {
        Orientation::Upright => "upright",
        Orientation::Clockwise => "clockwise",
        Orientation::Anticlockwise => "anticlockwise",
    };

    view! {
        <div
            class="sheet"
            data-orientation=orientation
            data-turn=turn_in_mid_game()
            data-tint=move || game.settings.read().tint_families
            style=("--cell", move || format!("{}px", layout.get().cell_px))
            style=("--columns", move || layout.get().grid.columns.to_string())
        >
            <div
                role="grid"
                class="board"
                aria-label=Text::Board
                data-state=state
                on:click=move |event| act_on(&event, "[data-family]", Input::Choose)
                on:focusin=move |event| act_on(&event, "[tabindex='-1']", Input::Point)
            >
                <For each=rows key=Range::clone children=row />
            </div>
            <Trail />
            <span class="reading-order" aria-hidden="true">
                {Text::ReadingOrder}
                <Glyph icon=Icon::DOWN />
            </span>
        </div>
    }
}

/// The way that the board has just turned, unless another board or another screen turned it.
fn turn_in_mid_game() -> Signal<Option<&'static str>> {
    let (game, board) = (use_game(), use_board());
    let turn = Memo::new(move |before: Option<&(_, Orientation, _)>| {
        let setting = (game.scene.get(), board.viewport.get());
        let to = board.layout.get().grid.orientation;
        let way = match before {
            Some(&(earlier, from, way)) if earlier == setting => match (from, to) {
                _ if from == to => way,
                (Orientation::Anticlockwise, _) | (_, Orientation::Clockwise) => Some("right"),
                _ => Some("left"),
            },
            _ => None,
        };
        (setting, to, way)
    });
    Signal::derive(move || turn.get().2)
}
