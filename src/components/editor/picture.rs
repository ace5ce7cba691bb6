use leptos::prelude::*;

use crate::{
    components::widgets::{Glyph, Icon},
    platform::incoming,
    play::editor::{Crop, Editor, Picture},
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
pub fn PicturePane() -> impl IntoView {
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
    let content = move || match (store.with(Editor::crop), store.picture_url()) {
        (Some(crop), Some(url)) => read_rows(&crop, url).into_any(),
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
                data-testid="picture"
                data-state=state
                data-cells=once_read(|it| it.grid().digits())
                data-unsure=once_read(unsure)
            >
                {content}
            </div>
        </Show>
    }
}

/// The rows that were read, with the unsure cells and the cursor's outlined. Its unit is one cell.
fn read_rows(crop: &Crop, url: String) -> impl IntoView + use<> {
    let outlines = |cells: &[usize]| -> String {
        let outline = |cell: &usize| format!("M{} {}h1v1h-1z", cell % COLUMNS, cell / COLUMNS);
        cells.iter().map(outline).collect()
    };
    let [x, y, width, height] = crop.picture.map(|it| format!("{}e-2", (it * 100.0) as i32));
    let view_box = format!("0 {} {COLUMNS} {}", crop.rows.start, crop.rows.len());
    view! {
        <svg role="img" aria-label=Text::PictureShown viewBox=view_box>
            <image href=url x=x y=y width=width height=height preserveAspectRatio="none" />
            <path class="picture-unsure" d=outlines(&crop.unsure) />
            <path class="picture-cursor" d=outlines(crop.cursor.as_slice()) />
        </svg>
    }
}
