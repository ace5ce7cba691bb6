//! Lines that stay on the board for as long as they apply.

use leptos::prelude::*;

use super::drawing::{Lines, Mark, Marks, path_through, towards};
use crate::{
    components::widgets::Show,
    layout::Crossing,
    puzzle::{Line, Pair},
    store::{use_board, use_game},
};

/// A crease bends a diagonal, so the selected digit shows where its own come out.
#[component]
pub fn Diagonals() -> impl IntoView {
    let (game, board) = (use_game(), use_board());
    let crossings = Memo::new(move |_| {
        let geometry = board.geometry.read();
        game.with(|session| {
            let (from, game) = (session.shown().selected()?, session.shown().game());
            let crossings = geometry.creases.crossings(game.board(), from);
            (game.history().rules().diagonals && !crossings.is_empty()).then_some((from, crossings))
        })
    });
    let path = move || {
        let (geometry, (from, crossings)) =
            (board.geometry.read(), crossings.get().unwrap_or_default());
        let stroke = |crossing: &Crossing| {
            // Either diagonal is traced alike.
            let mut points = geometry
                .strokes(Pair::new(from, crossing.end), Line::DownRight)
                .concat();
            let (last, gap) = (points.len() - 1, geometry.cell_px * 2 / 5);
            points[0] = towards(points[0], points[1], gap);
            points[last] = towards(points[last], points[last - 1], gap);
            points
        };
        path_through(&crossings.iter().map(stroke).collect::<Vec<_>>())
    };
    let marks = move || {
        let (geometry, (_, crossings)) =
            (board.geometry.read(), crossings.get().unwrap_or_default());
        let exits = crossings.into_iter().flat_map(|crossing| crossing.exits);
        exits
            .map(|index| Mark::new("exit", geometry.cell(index)))
            .collect::<Vec<_>>()
    };
    view! {
        <Show when=move || crossings.read().is_some()>
            <Lines class="diagonals" path=Signal::derive(path) />
            <Marks marks />
        </Show>
    }
}
