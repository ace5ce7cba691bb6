//! Draws an [`Illustration`].

use leptos::{either::Either, prelude::*};

use crate::{
    components::{
        board::Shapes,
        status::{Pieces, pieces_of, shape_words},
        widgets::reactive,
    },
    layout::{Creases, Geometry, Grid, Orientation},
    platform::locale::{t, t_with},
    play::{Illustration, Shape},
    puzzle::{Board, COLUMNS},
    store::use_board,
    text::Text,
};

/// What a dialog takes from the screen's width, at the least.
const MARGINS_PX: u32 = 34;
const LARGEST_CELL_PX: u32 = 40;

fn upright(board: &Board) -> Grid {
    Grid {
        rows: board.rows(),
        columns: board.columns(),
        orientation: Orientation::Upright,
    }
}

/// A small upright board. With `on_choose`, each digit is a button.
#[component]
pub fn Diagram(
    #[prop(into)] illustration: Signal<Illustration>,
    #[prop(optional, into)] on_choose: Option<Callback<(usize,)>>,
) -> impl IntoView {
    let viewport = use_board().viewport;
    let geometry = Signal::derive(move || {
        let room = viewport
            .get()
            .map_or(u32::MAX, |it| it.width.saturating_sub(MARGINS_PX));
        Geometry {
            grid: upright(&illustration.read().board),
            cell_px: (room / COLUMNS as u32).min(LARGEST_CELL_PX) as i32,
            creases: Creases::default(),
        }
    });
    let cell = move |index: usize| {
        let digit = move || {
            illustration
                .read()
                .board
                .digit(index)
                .map(|it| it.as_char())
        };
        let Some(on_choose) = on_choose.filter(|_| untrack(digit).is_some()) else {
            return Either::Left(view! { <i aria-hidden="true">{reactive(digit)}</i> });
        };
        let label = move || {
            let [row, column] = [index / COLUMNS, index % COLUMNS].map(|it| (it + 1).to_string());
            let digit = digit().map_or_else(|| t(Text::CellCleared), String::from);
            t_with(
                Text::CellLabel,
                &[("digit", &digit), ("row", &row), ("column", &column)],
            )
        };
        Either::Right(view! {
            <button
                type="button"
                data-repeats
                aria-label=label
                aria-pressed=move || (illustration.read().selected == Some(index)).to_string()
                on:click=move |_| on_choose.run((index,))
            >
                {reactive(digit)}
            </button>
        })
    };
    let cell_size = move || format!("{}px", geometry.read().cell_px);
    let columns = move || geometry.read().grid.columns.to_string();
    let shapes = Signal::derive(move || {
        illustration.with(|it| Shape::in_pieces(&it.explanation.shapes, &it.board))
    });
    view! {
        <div class="diagram" style=("--cell", cell_size) style=("--columns", columns)>
            <For each=move || 0..illustration.read().board.cells().len() key=|&index| index children=cell />
            <div class="marks" aria-hidden="true"><Shapes shapes geometry /></div>
        </div>
    }
}

/// Its sentences, and for a screen reader what its marks show.
#[component]
pub fn Caption(#[prop(into)] illustration: Signal<Illustration>) -> impl IntoView {
    reactive(move || {
        let Illustration {
            board, explanation, ..
        } = illustration.get();
        let sentence = |it| view! { <Pieces pieces=pieces_of(it, &explanation.shapes) /> " " };
        let marks = shape_words(&explanation.shapes, &board, upright(&board)).join(" ");
        view! {
            {explanation.sentences.iter().map(sentence).collect_view()}
            <span class="unseen">{marks}</span>
        }
    })
}
