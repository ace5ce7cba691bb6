//! What moves over the board. Each drawing is made afresh, so that its animation starts again.

use leptos::prelude::*;

use super::drawing::{Lines, Mark, Marks, path_between, path_through};
use crate::{
    layout::Geometry,
    platform::locale::number,
    play::{Clearing, Feedback, Pairing},
    store::{use_board, use_game},
};

/// Added rows past these lie below the screen, where an animation would only cost time.
const ANIMATED_ROWS: usize = 16;
/// In milliseconds, so that a long Add is over about as soon as a short one.
const LONGEST_ARRIVAL: usize = 360;
const ROW_ARRIVAL: usize = 120;

/// Of a longer route, only the end is replayed.
const REPLAYED_PAIRS: usize = 45;
/// From the first pair of the replay to its last, in milliseconds.
const REPLAY: usize = 800;

/// So many pairs may be fading at once.
const FADING_PAIRS: usize = 2;

/// The pairs just cleared: their lines, their digits, and all that they finished or earned.
#[component]
pub fn Cleared() -> impl IntoView {
    let board = use_board();
    let draw = move |clearing: Clearing| {
        // It is drawn once and where it happened, before any row went.
        let mut geometry = board.geometry.get_untracked();
        geometry.grid.rows = clearing.before.rows();
        let path = path_between(clearing.pairing, &geometry);
        view! {
            <Lines class="trail" path />
            <Marks marks=move || clearing_marks(&clearing, &geometry) />
        }
    };
    let key = |it: &Clearing| [it.before.live_count(), it.pairing.pair.cells()[0]];
    let fading = Memo::new(move |before: Option<&Vec<Clearing>>| {
        let Some(latest) = board.clearing.get() else {
            return Vec::new();
        };
        let follows = |it: &&Clearing| it.rows_gone.is_empty() && key(it)[0] > key(&latest)[0];
        let earlier = before.into_iter().flatten().filter(follows).cloned();
        let mut fading: Vec<_> = earlier.rev().take(FADING_PAIRS - 1).collect();
        fading.push(latest);
        fading
    });
    view! { <For each=move || fading.get() key children=draw /> }
}

fn clearing_marks(clearing: &Clearing, geometry: &Geometry) -> Vec<Mark> {
    let sweep = |row| Mark::new("sweep", geometry.rest_of_row(row * geometry.grid.columns));
    let mut marks: Vec<_> = clearing.finished_rows().into_iter().map(sweep).collect();
    marks.extend(Mark::on_digits("pop", clearing.pairing, geometry));

    let [first, second] = clearing
        .pairing
        .pair
        .cells()
        .map(|index| geometry.cell(index));
    if let Some([lower, higher]) = clearing.finished_family() {
        let digits = if lower == higher {
            lower.to_string()
        } else {
            format!("{lower}·{higher}")
        };
        marks.push(Mark::new("family-done", first).with_text(digits));
    }
    if let Some(points) = clearing.points {
        marks.push(Mark::new("points", second).with_text(format!("+{}", number(points))));
    }
    marks
}

/// Uncovers added digits in reading order. They can be chosen from the first moment.
#[component]
pub fn Arrivals() -> impl IntoView {
    let (game, board) = (use_game(), use_board());
    let added = move || match game.with(|session| session.shown().feedback()) {
        Feedback::Added { from } => Some(from),
        _ => None,
    };
    let marks = move |from: usize| {
        let geometry = board.geometry.read();
        let (rows, columns) = (
            from / geometry.grid.columns..geometry.grid.rows,
            geometry.grid.columns,
        );
        let count = rows.len().clamp(1, ANIMATED_ROWS);
        let wait = (LONGEST_ARRIVAL / count).min(ROW_ARRIVAL);
        let cover = |(nth, row): (usize, usize)| {
            Mark::new("arriving", geometry.rest_of_row(from.max(row * columns))).delayed(nth * wait)
        };
        rows.take(count).enumerate().map(cover).collect::<Vec<_>>()
    };
    view! {
        <For
            each=move || added().map(marks).unwrap_or_default()
            key=|mark| [mark.at.left, mark.at.top].map(|px| px as usize)
            children=Mark::draw
        />
    }
}

/// The route of a game just won, pair by pair.
#[component]
pub fn RouteReplay() -> impl IntoView {
    let geometry = use_board().geometry.get_untracked();
    let mut pairs = use_game().peek(|session| session.shown().cleared_pairs());
    pairs.drain(..pairs.len().saturating_sub(REPLAYED_PAIRS));
    let wait = REPLAY / pairs.len().max(1);

    let line = |(nth, pairing): (usize, &Pairing)| {
        let path = path_through(&geometry.strokes(pairing.pair, pairing.line));
        view! { <path d=path pathLength="1" style=("--delay", format!("{}ms", nth * wait)) /> }
    };
    let lines = pairs.iter().enumerate().map(line).collect_view();
    let marks = move || {
        let digits = |(nth, &pairing)| {
            Mark::on_digits("replayed", pairing, &geometry).map(|mark| mark.delayed(nth * wait))
        };
        let is_outside_creases = |mark: &Mark| mark.at.height() == geometry.cell_px;
        pairs
            .iter()
            .enumerate()
            .flat_map(digits)
            .filter(is_outside_creases)
            .collect::<Vec<_>>()
    };
    view! {
        <svg class="route-replay">{lines}</svg>
        <Marks marks />
    }
}
