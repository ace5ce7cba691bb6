use leptos::{html, prelude::*};

use crate::{
    components::widgets::{Glyph, Icon, Show, reactive},
    platform::incoming,
    play::editor::{CellGrid, Editor, Picture},
    puzzle::COLUMNS,
    store::use_editor,
    text::Text,
};

/// Chooses a picture, and opens the editor on it.
#[component]
pub fn PictureInput(
    class: &'static str,
    label: Text,
    #[prop(optional)] adds_rows: bool,
) -> impl IntoView {
    let store = use_editor();
    let read = move |event| {
        if let Some(file) = incoming::chosen_file(&event) {
            store.read_picture(file, adds_rows);
        }
    };
    view! {
        <label class=class>
            <Glyph icon=Icon::PICTURE />
            <span>{label}</span>
            <input type="file" accept="image/*" on:change=read />
        </label>
    }
}

#[component]
pub fn PicturePane(node_ref: NodeRef<html::Div>) -> impl IntoView {
    let store = use_editor();
    let state = move || {
        store.with(Editor::picture).map(|picture| match picture {
            Picture::Reading => "reading",
            Picture::Read { .. } => "read",
            Picture::Refused(_) => "refused",
        })
    };
    let once_read = move |text: fn(&Editor) -> String| {
        move || (state() == Some("read")).then(|| store.with(text))
    };
    let unsure = |editor: &Editor| {
        let indices: Vec<_> = editor.grid().unsure().map(|it| it.to_string()).collect();
        indices.join(" ")
    };
    let content = move || match (store.with(Editor::picture_frame), store.picture_url()) {
        (Some(frame), Some(url)) => store.with(|it| read_rows(it.grid(), frame, url)).into_any(),
        (None, Some(url)) => view! { <img src=url alt="" /> }.into_any(),
        _ if state() == Some("reading") => {
            view! { <progress aria-label=Text::PictureReading /> }.into_any()
        }
        _ => view! { <Glyph icon=Icon::PICTURE /> }.into_any(),
    };
    view! {
        <Show when=move || state().is_some()>
            <div
                class="picture"
                node_ref=node_ref
                data-testid="picture"
                data-state=state
                data-cells=once_read(|it| it.grid().digits())
                data-unsure=once_read(unsure)
            >
                {reactive(content)}
            </div>
        </Show>
    }
}

/// The picture in the shape of the grid, with the unsure cells and the cursor's outlined. Its unit is
/// one cell.
fn read_rows(grid: &CellGrid, frame: [f32; 4], url: String) -> impl IntoView + use<> {
    let outline = |cell: usize| format!("M{} {}h1v1h-1z", cell % COLUMNS, cell / COLUMNS);
    let [x, y, width, height] = frame.map(|it| it.to_string());
    let unsure: String = grid.unsure().map(outline).collect();
    let rows = grid.places() / COLUMNS;
    view! {
        <svg
            role="img"
            aria-label=Text::PictureShown
            viewBox=format!("0 0 {COLUMNS} {rows}")
            preserveAspectRatio="none"
            style:height=format!("calc({rows} * var(--row))")
        >
            <image href=url x=x y=y width=width height=height preserveAspectRatio="none" />
            <path class="picture-unsure" d=unsure />
            <path class="picture-cursor" d=outline(grid.cursor) />
        </svg>
    }
}
