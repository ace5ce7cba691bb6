use leptos::{ev::MouseEvent, html, prelude::*};

use crate::{
    components::widgets::reactive,
    platform::{
        clock, dom,
        locale::{t, t_with},
    },
    play::editor::{CellGrid, Key},
    puzzle::COLUMNS,
    store::use_editor,
    text::Text,
};

/// A list box, since the page has one grid: the board that is played. The `picture` scrolls with it.
#[component]
pub fn Cells(picture: NodeRef<html::Div>) -> impl IntoView {
    let store = use_editor();
    let list = NodeRef::<html::Div>::new();
    let align_picture = move || {
        if let Some((list, picture)) = list
            .try_get_untracked()
            .flatten()
            .zip(picture.try_get_untracked().flatten())
        {
            picture.set_scroll_top(list.scroll_top());
        }
    };
    let cursor = move || store.with(|it| it.grid().cursor);
    Effect::new(move |before: Option<usize>| {
        let cursor = cursor();
        clock::after_paint(move || {
            if before != Some(cursor) {
                dom::find(&format!("#{}", id_of(cursor)))
                    .iter()
                    .for_each(dom::reveal);
            }
            align_picture();
        });
        cursor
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
            aria-activedescendant=move || id_of(cursor())
            node_ref=list
            on:scroll=move |_| align_picture()
            on:click=point
        >
            {reactive(cells)}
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
