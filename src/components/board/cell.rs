use leptos::{html, prelude::*};

use crate::{
    platform::locale::{t, t_with},
    play::CellState,
    puzzle::Digit,
    store::use_board,
    text::Text,
};

/// The attributes that follow a cell's state, each with its value if it has one.
type Attributes = [(&'static str, Option<String>); 9];

#[component]
pub fn Cell(index: usize) -> impl IntoView {
    let state = use_board().cell(index);
    let element = NodeRef::<html::Div>::new();
    // An effect for each attribute would make a long board slow to build. A view that is drawn
    // again sets every attribute afresh, and the cell loses the focus with its `tabindex`.
    Effect::new(move |shown: Option<(Option<Digit>, Attributes)>| {
        let (cell, (digit, before)) = (state.get(), shown.unwrap_or_default());
        let attributes = attributes(&cell);
        if let Some(element) = element.get_untracked() {
            for ((name, value), (_, before)) in attributes.iter().zip(&before) {
                _ = match value {
                    _ if value == before => continue,
                    Some(value) => element.set_attribute(name, value),
                    None => element.remove_attribute(name),
                };
            }
            if cell.digit != digit {
                element.set_text_content(cell.digit.map(symbol).as_deref());
            }
        }
        (cell.digit, attributes)
    });
    view! { <div role="gridcell" class="cell" data-index=index node_ref=element /> }
}

fn attributes(cell: &CellState) -> Attributes {
    let flag = |holds: bool| holds.then(|| "true".to_owned());
    // A cleared cell keeps it too: taking it from a focused element forces a layout.
    let tabindex = if cell.is_cursor { "0" } else { "-1" };
    [
        ("tabindex", Some(tabindex.to_owned())),
        ("aria-label", Some(label(cell))),
        ("aria-selected", Some(cell.is_selected.to_string())),
        (
            "data-family",
            cell.digit.map(|it| (it.family() + 1).to_string()),
        ),
        ("data-crossed-out", cell.crossed_out.map(symbol)),
        ("data-hint", flag(cell.is_hinted)),
        ("data-blocking", flag(cell.is_blocking)),
        ("data-stranded", flag(cell.is_stranded)),
        ("data-fatal", flag(cell.is_fatal)),
    ]
}

fn symbol(digit: Digit) -> String {
    digit.as_char().into()
}

fn label(cell: &CellState) -> String {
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
        (cell.is_fatal, Text::CellFatal),
    ];
    for (holds, mark) in marks {
        if holds {
            label = label + ", " + &t(mark);
        }
    }
    label
}
