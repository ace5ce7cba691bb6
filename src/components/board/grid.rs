use std::ops::Range;

use leptos::prelude::*;
use web_sys::FocusEvent;

use super::{
    cell::Cell,
    gesture::Pointers,
    layers::Drawings,
    turning::{ReadingOrder, turn_in_mid_game},
};
use crate::{
    components::widgets::Show,
    game::State,
    layout::{CREASE_PX, Orientation},
    platform::dom,
    play::Input,
    store::{FocusRequest, use_board, use_controls, use_focus, use_game},
    text::Text,
};

/// The grid, and all that is drawn on it. Turning is left to the style sheet.
#[component]
pub fn Board() -> impl IntoView {
    let (game, board, controls, focus) = (use_game(), use_board(), use_controls(), use_focus());
    let (layout, grid) = (board.layout, expect_context::<Pointers>().grid);
    let slide = use_slide();

    let point = move |event: FocusEvent| {
        let cell = dom::target_within(&event, "[data-family][tabindex='-1']");
        match cell.as_ref().and_then(dom::index_of) {
            // The cursor left this cell while the board was covered.
            Some(_) if focus.is_handing_back() => focus.request(FocusRequest::FollowCursor),
            Some(index) => controls.apply(Input::Point(index)),
            None => {}
        }
    };
    let state = move || match game.status.get() {
        status if status.is_lost => "lost",
        status => match status.state {
            State::Playing => "playing",
            State::Stuck => "stuck",
            State::Won => "won",
        },
    };
    let orientation = move || match layout.get().grid.orientation {
        Orientation::Upright => "upright",
        Orientation::Clockwise => "clockwise",
        Orientation::Anticlockwise => "anticlockwise",
    };
    let selected_family = move || {
        if !game.settings.read().tint_selected {
            return None;
        }
        game.with(|session| {
            let play = session.shown();
            Some(play.game().board().digit(play.selected()?)?.family() + 1)
        })
    };

    view! {
        <div
            class="sheet"
            data-orientation=orientation
            data-turn=turn_in_mid_game()
            data-anchored=move || layout.get().is_anchored
            data-overflows=move || board.overflows()
            data-odd-slide=move || slide.read().is_odd
            data-tint=move || game.settings.read().tint_families
            data-selected-family=selected_family
            style=("--cell", move || format!("{}px", layout.get().cell_px))
            style=("--columns", move || layout.get().grid.columns.to_string())
            style=("--crease", format!("{CREASE_PX}px"))
        >
            <div
                role="grid"
                class="board"
                node_ref=grid
                aria-label=Text::Board
                data-state=state
                // Not a custom property, which every cell would inherit and be styled again for.
                style:min-height=move || format!("{}px", board.geometry.read().row_top(board.paper_rows.get()))
                on:focusin=point
            >
                <Rows slide />
            </div>
            <Drawings />
            <Show when=move || layout.get().grid.orientation != Orientation::Upright>
                <ReadingOrder />
            </Show>
        </div>
    }
}

/// Cells are in logical order whichever way up the board is.
#[component]
fn Rows(slide: Memo<Slide>) -> impl IntoView {
    let board = use_board();
    // A row is its range of cells, so only a short last row is drawn again by an Add.
    let rows = move || {
        let (cells, columns) = board
            .layout
            .with(|layout| (layout.cells, layout.grid.columns));
        (0..cells)
            .step_by(columns)
            .map(move |first| first..cells.min(first + columns))
            .enumerate()
    };
    let row = move |(row, cells): (usize, Range<usize>)| {
        view! {
            <div
                role="row"
                class="row"
                class:crease=move || board.geometry.read().creases.contains(row)
                data-rise=move || slide.read().rise_of(row)
            >
                {cells.map(|index| view! { <Cell index /> }).collect_view()}
            </div>
        }
    };
    view! { <For each=rows key=|(_, cells)| [cells.start, cells.end] children=row /> }
}

/// The rows that went last. Those below hold their new digits at once, and slide up into place.
#[derive(Clone, Default, PartialEq)]
struct Slide {
    rows_gone: Vec<usize>,
    /// Changes with each slide, so that the style sheet starts it again.
    is_odd: bool,
}

impl Slide {
    /// By how many rows this one has moved up.
    fn rise_of(&self, row: usize) -> Option<usize> {
        let was = self
            .rows_gone
            .iter()
            .fold(row, |was, &gone| was + usize::from(gone <= was));
        (was > row).then(|| was - row)
    }
}

fn use_slide() -> Memo<Slide> {
    let board = use_board();
    Memo::new(move |before: Option<&Slide>| {
        let before = before.cloned().unwrap_or_default();
        match &*board.clearing.read() {
            None => Slide::default(),
            Some(clearing) if clearing.rows_gone.is_empty() => before,
            Some(clearing) => Slide {
                rows_gone: clearing.rows_gone.clone(),
                is_odd: !before.is_odd,
            },
        }
    })
}
