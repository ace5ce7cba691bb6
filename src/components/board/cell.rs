use leptos::prelude::*;

use crate::{
    components::widgets::reactive,
    platform::locale::{t, t_with},
    play::CellState,
    puzzle::Digit,
    store::use_board,
    text::Text,
};

#[component]
pub fn Cell(index: usize) -> impl IntoView {
    let board = use_board();
    let cell = move || board.cell(index);
    let flag = move |holds: fn(CellState) -> bool| move || holds(cell()).then_some("true");
    view! {
        <div
            role="gridcell"
            class="cell"
            data-index=index
            // A cleared cell keeps it too: taking it from a focused element forces a layout.
            tabindex=move || if cell().is_cursor { "0" } else { "-1" }
            aria-label=move || label(&cell(), board.is_trap(index))
            aria-selected=move || if cell().is_selected { "true" } else { "false" }
            data-family=move || cell().digit.map(|digit| (digit.family() + 1).to_string())
            data-crossed-out=move || cell().crossed_out.map(symbol)
            data-hint=flag(|cell| cell.is_hinted)
            data-blocking=flag(|cell| cell.is_blocking)
            data-stranded=flag(|cell| cell.is_stranded)
            data-fatal=flag(|cell| cell.is_fatal)
            data-trap=move || board.is_trap(index).then_some("true")
        >
            {reactive(move || cell().digit.map(symbol).unwrap_or_default())}
        </div>
    }
}

fn symbol(digit: Digit) -> String {
    digit.as_char().into()
}

fn label(cell: &CellState, is_trap: bool) -> String {
    let digit = cell.digit.map_or_else(|| t(Text::CellCleared), symbol);
    let [row, column] = [cell.place.0, cell.place.1].map(|place| (place + 1).to_string());
    let mut label = t_with(
        Text::CellLabel,
        &[("digit", &digit), ("row", &row), ("column", &column)],
    );
    let marks = [
        (cell.is_hinted, Text::CellHinted),
        (cell.is_blocking, Text::CellBlocking),
        (cell.is_stranded, Text::CellStranded),
        (cell.is_fatal || is_trap, Text::CellFatal),
    ];
    for (holds, mark) in marks {
        if holds {
            label = label + ", " + &t(mark);
        }
    }
    label
}
