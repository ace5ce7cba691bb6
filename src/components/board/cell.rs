use leptos::prelude::*;
use web_sys::Element;

use crate::{
    components::widgets::reactive,
    platform::locale::{t, t_with},
    puzzle::Digit,
    store::{CellLook, use_board},
    text::Text,
};

#[component]
pub fn Cell(index: usize) -> impl IntoView {
    let look = use_board().cell(index);
    let cell = move || look.get().state;
    view! {
        <div
            role="gridcell"
            class="cell"
            data-index=index
            // A cleared cell keeps it too: taking it from a focused element forces a layout.
            tabindex=move || if cell().is_cursor { "0" } else { "-1" }
            aria-label=move || label(look.get())
            aria-selected=move || if cell().is_selected { "true" } else { "false" }
            data-family=move || cell().digit.map(|digit| (digit.family() + 1).to_string())
            use:marks=look
        >
            {reactive(move || cell().digit.map(symbol).unwrap_or_default())}
        </div>
    }
}

/// The attributes that few cells ever have share one effect, which halves the work of a long Add.
fn marks(element: Element, look: RwSignal<CellLook>) {
    Effect::new(move |before: Option<Marks>| {
        let marks = marks_of(look.get());
        for ((name, value), (_, before)) in marks.iter().zip(before.unwrap_or_default()) {
            _ = match value {
                _ if *value == before => continue,
                Some(value) => element.set_attribute(name, value),
                None => element.remove_attribute(name),
            };
        }
        marks
    });
}

type Marks = [(&'static str, Option<String>); 6];

fn marks_of(CellLook { state, is_trap }: CellLook) -> Marks {
    let flag = |holds: bool| holds.then(|| "true".to_owned());
    [
        ("data-crossed-out", state.crossed_out.map(symbol)),
        ("data-hint", flag(state.is_hinted)),
        ("data-blocking", flag(state.is_blocking)),
        ("data-stranded", flag(state.is_stranded)),
        ("data-fatal", flag(state.is_fatal)),
        ("data-trap", flag(is_trap)),
    ]
}

fn symbol(digit: Digit) -> String {
    digit.as_char().into()
}

fn label(
    CellLook {
        state: cell,
        is_trap,
    }: CellLook,
) -> String {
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
