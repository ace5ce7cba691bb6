//! The lines over the board. A cell is 20 units wide. A drawing hangs from the board's bottom
//! edge, since thin rows are all at the top.

use std::fmt::Write;

use leptos::prelude::*;

use crate::{
    layout::{Grid, trace},
    play::{Hint, Pairing},
    puzzle::Digit,
    store::{use_board, use_game},
};

/// A hint's line, and the one that a match has just travelled.
#[component]
pub fn Trail() -> impl IntoView {
    let (game, board) = (use_game(), use_board());
    let grid = Memo::new(move |_| board.layout.get().grid);
    let frame = move || {
        grid.with(|it| format!("0 0 {} {}", 20 * it.screen_columns(), 20 * it.screen_rows()))
    };
    let hinted = move || match game.status.get().hint {
        Some(Hint::Pair { pairing, .. }) => Some(pairing),
        _ => None,
    };
    let cleared = Memo::new(move |_| {
        let clearing = game.with(|session| session.shown().clearing().cloned());
        clearing
            .filter(|it| it.rows_gone.is_empty())
            .map(|it| it.pairing)
    });
    let ghost = move |(index, digit): (usize, Digit)| {
        let (row, column) = grid.get().place(index);
        view! {
            <g transform=format!("translate({} {})", 20 * column + 10, 20 * row + 10)>
                <circle r="8" />
                <text>{digit.as_char().to_string()}</text>
            </g>
        }
    };
    view! {
        <ShowLet some=hinted let:pairing>
            <svg class="lines hint-line" viewBox=frame aria-hidden="true">
                <path d=move || outline(pairing, grid.get()) />
            </svg>
        </ShowLet>
        // Each match has a drawing of its own, so that its animation starts afresh.
        <For each=move || cleared.get() key=|pairing| pairing.pair let:pairing>
            <svg class="lines trail" viewBox=frame aria-hidden="true">
                <path d=move || outline(pairing, grid.get()) pathLength="1" />
                {move || pairing.pair.cells().into_iter().zip(pairing.digits).map(ghost).collect_view()}
            </svg>
        </For>
    }
}

fn outline(pairing: Pairing, grid: Grid) -> String {
    let segments = trace(pairing.pair, pairing.line, grid);
    let mut path = String::new();
    for (index, &[from, to]) in segments.iter().enumerate() {
        let towards = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        // The line stops short, to clear the ring round each digit.
        let gap = if towards.0 != 0 && towards.1 != 0 {
            6
        } else {
            8
        };
        let point =
            |(x, y): (i32, i32), by: i32| (10 * x + towards.0 * by, 10 * y + towards.1 * by);
        let (x1, y1) = point(from, if index == 0 { gap } else { 0 });
        let (x2, y2) = point(to, if index + 1 == segments.len() { -gap } else { 0 });
        _ = write!(path, "M{x1} {y1}L{x2} {y2}");
    }
    path
}
