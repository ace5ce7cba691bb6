use leptos::prelude::*;

use crate::{
    platform::locale::{t, t_with},
    play::CellState,
    store::use_board,
    text::Text,
};

#[component]
pub fn Cell(index: usize) -> impl IntoView {
    let state = use_board().cell(index);
    // One effect for the whole cell, which patches only the attributes that differ.
    move || {
        let cell = state.get();
        let flag = |holds: bool| holds.then_some("true");
        // A cleared cell cannot be focused, unless a won board has no other.
        let tabindex = if cell.is_cursor {
            Some(0)
        } else {
            cell.digit.map(|_| -1)
        };
        view! {
            <div
                role="gridcell"
                class="cell"
                data-index=index
                tabindex=tabindex
                aria-label=label(&cell)
                aria-selected=if cell.is_selected { "true" } else { "false" }
                data-family=cell.digit.map(|digit| digit.family() + 1)
                data-crossed-out=cell.crossed_out.map(|digit| digit.get())
                data-hint=flag(cell.is_hinted)
                data-blocking=flag(cell.is_blocking)
                data-stranded=flag(cell.is_stranded)
                data-fatal=flag(cell.is_fatal)
            >
                {cell.digit.map(|digit| digit.as_char().to_string()).unwrap_or_default()}
            </div>
        }
    }
}

fn label(cell: &CellState) -> String {
    let digit = cell
        .digit
        .map_or_else(|| t(Text::CellCleared), |digit| digit.as_char().into());
    let [row, column] = [cell.place.0, cell.place.1].map(|place| (place + 1).to_string());
    let mut label = t_with(
        Text::CellLabel,
        &[("digit", &digit), ("row", &row), ("column", &column)],
    );
    let marks = [
        (cell.is_hinted, Text::CellHinted),
        (cell.is_blocking, Text::CellBlocking),
        (cell.is_stranded, Text::CellStranded),
        (cell.is_fatal, Text::CellFatal),
    ];
    for (holds, mark) in marks {
        if holds {
            label = label + ", " + &t(mark);
        }
    }
    label
}
