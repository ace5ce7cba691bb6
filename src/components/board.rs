use leptos::prelude::*;
use web_sys::Event;

use super::{
    cell::Cell,
    icon::Icon,
    trail::Trail,
    widgets::{all, decoration, words},
};
use crate::{
    platform::{dom, locale::t},
    session::{Move, State, view::Orientation},
    store::{Action, use_store},
    text::Text,
};

/// Cells are in logical order whichever way up the board is: turning is left to the style sheet.
#[component]
pub fn Board() -> AnyView {
    let store = use_store();
    let sheet = store.sheet;

    // A row is its range of cells, so only a short last row is drawn again by an Add.
    let rows = move || {
        let (cells, columns) = sheet.with(|sheet| (sheet.cells, sheet.layout.columns));
        (0..cells)
            .step_by(columns)
            .map(|first| (first, cells.min(first + columns)))
            .collect::<Vec<_>>()
    };
    let first_full_size_cell =
        Memo::new(move |_| sheet.with(|sheet| sheet.thin_rows * sheet.layout.columns));
    let row = move |(first, end): (usize, usize)| {
        let cells = (first..end)
            .map(|index| view! { <Cell index /> }.into_any())
            .collect();
        let class = move || {
            Some(if first < first_full_size_cell.get() {
                "row thin"
            } else {
                "row"
            })
        };
        view! { <div role="row" class=class>{all(cells)}</div> }
    };

    let act_on = move |event: &Event, cells: &str, action: fn(usize) -> Move| {
        if let Some(index) = dom::target_within(event, cells).and_then(|_| dom::target_index(event))
        {
            store.dispatch(Action::Play(action(index)));
        }
    };
    let state = move || {
        Some(match store.standing.get().state {
            State::Playing => "playing",
            State::Stuck => "stuck",
            State::Won => "won",
        })
    };
    let grid = view! {
        <div
            role="grid"
            class="board"
            aria-label=t(Text::Board)
            data-state=state
            on:click=move |event| act_on(&event, "[data-family]", Move::Choose)
            on:focusin=move |event| act_on(&event, "[tabindex='-1']", Move::Point)
        >
            <For each=rows key=|&range| range children=row />
        </div>
    };

    let orientation = move || {
        Some(match sheet.get().layout.orientation {
            Orientation::Upright => "upright",
            Orientation::Clockwise => "clockwise",
            Orientation::Anticlockwise => "anticlockwise",
        })
    };
    let turn = move || {
        store
            .motion
            .get()
            .turned_clockwise
            .map(|clockwise| if clockwise { "right" } else { "left" })
    };
    let tint = move || store.settings.get().tint_families.then_some("");
    let reading_order = decoration(
        "reading-order",
        vec![words(t(Text::ReadingOrder)), Icon::DOWN.view()],
    );
    view! {
        <div
            class="sheet"
            data-orientation=orientation
            data-turn=turn
            data-tint=tint
            style=("--cell", move || format!("{}px", sheet.get().cell_px))
            style=("--columns", move || sheet.get().layout.columns.to_string())
        >
            {all(vec![grid.into_any(), Trail(), reading_order])}
        </div>
    }
    .into_any()
}
