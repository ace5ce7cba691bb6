use leptos::{ev::MouseEvent, prelude::*};

use crate::{
    platform::{
        clock, dom,
        locale::{t, t_with},
    },
    play::editor::{CellGrid, Key},
    puzzle::COLUMNS,
    store::use_editor,
    text::Text,
};

/// A list box, since the page has one grid: the board that is played.
#[component]
pub fn Cells() -> impl IntoView {
    let store = use_editor();
    let cursor = Memo::new(move |_| store.with(|it| it.grid().cursor));
    Effect::new(move || {
        let selector = format!("#{}", id_of(cursor.get()));
        clock::after_paint(move || dom::find(&selector).iter().for_each(dom::reveal));
    });
    let point = move |event: MouseEvent| {
        if let Some(index) = dom::target_index(&event) {
            store.change(|it| it.press(Key::Point(index)));
        }
    };
    let cells = move || {
        let grid = store.with(|it| it.grid().clone());
        (0..grid.places())
            .map(|index| cell(&grid, index))
            .collect_view()
    };
    view! {
        <div
            class="editor-cells"
            role="listbox"
            tabindex="0"
            aria-label=Text::OwnCells
            aria-activedescendant=move || id_of(cursor.get())
            on:click=point
        >
            {cells}
        </div>
    }
}

fn cell(grid: &CellGrid, index: usize) -> impl IntoView + use<> {
    let cell = grid.cells.get(index);
    let digit = cell.and_then(|it| it.digit).map(|it| it.get().to_string());
    let is_unsure = cell.is_some_and(|it| it.is_unsure);
    let is_last = index + 1 == grid.cells.len();
    let marks = [
        (true, "editor-cell"),
        (cell.is_none(), "past-end"),
        (cell.is_some() && digit.is_none(), "gap"),
        (is_unsure, "unsure"),
        (is_last, "last"),
        (is_last && grid.is_end_unsure, "doubtful"),
    ];
    let class: Vec<_> = marks.iter().filter(|it| it.0).map(|it| it.1).collect();

    let blank = if cell.is_some() {
        Text::CellCleared
    } else {
        Text::OwnPastEnd
    };
    let name = digit.clone().unwrap_or_else(|| t(blank));
    let [row, column] = [index / COLUMNS, index % COLUMNS].map(|it| (it + 1).to_string());
    let mut label = t_with(
        Text::CellLabel,
        &[("digit", &name), ("row", &row), ("column", &column)],
    );
    if is_unsure {
        label = format!("{label}, {}", t(Text::OwnCellUnsure));
    }
    view! {
        <div
            role="option"
            id=id_of(index)
            class=class.join(" ")
            data-index=index.to_string()
            aria-label=label
            aria-selected=(index == grid.cursor).to_string()
        >
            {digit.unwrap_or_default()}
        </div>
    }
}

fn id_of(index: usize) -> String {
    format!("editor-cell-{index}")
}
