use leptos::prelude::*;

use crate::{
    components::{names::route_length, widgets::reactive},
    platform::locale::{t, t_with},
    puzzle::{Board, Position, Step},
    text::Text,
};

/// A cell's side, in the units of the drawing.
const CELL: usize = 20;

/// A small upright board after `done` steps of a route, with a line for each pair so far.
#[component]
pub fn RouteView(start: Position, route: Vec<Step>, done: Signal<usize>) -> impl IntoView {
    let Some(end) = start.after(&route).ok().filter(|_| !route.is_empty()) else {
        return view! { <p class="route missing">{Text::NoRoute}</p> }.into_any();
    };
    let (columns, rows) = (end.board().columns(), end.board().rows());
    let route = StoredValue::new(route);
    let board = Memo::new(move |_| {
        let position = start.after(&route.read_value()[..done.get()]);
        position.map_or_else(|_| start.board().clone(), Position::into_board)
    });
    let of_live = move |write: fn(&Board, usize) -> String| {
        move || {
            board.with(|board| {
                board
                    .live()
                    .map(|index| write(board, index))
                    .collect::<String>()
            })
        }
    };
    let lines_from = move |first: usize| lines(&route.read_value()[first..done.get()], columns);
    view! {
        <svg class="route" viewBox=format!("0 0 {} {}", columns * CELL, rows * CELL) aria-hidden="true">
            <path class="route-cells" d=of_live(square) />
            <path class="route-lines" d=move || lines_from(0) />
            <text
                x=of_live(|board, index| format!("{} ", centre(index, board.columns()).0))
                y=of_live(|board, index| format!("{} ", centre(index, board.columns()).1))
            >
                {reactive(move || board.read().to_digits().replace('0', ""))}
            </text>
            <path class="route-latest" d=move || lines_from(done.get().saturating_sub(1)) />
        </svg>
        <p class="unseen">{reactive(move || words(&route.read_value(), columns))}</p>
    }
    .into_any()
}

fn centre(index: usize, columns: usize) -> (usize, usize) {
    (
        index % columns * CELL + CELL / 2,
        index / columns * CELL + CELL / 2,
    )
}

fn square(board: &Board, index: usize) -> String {
    let (x, y) = centre(index, board.columns());
    format!("M{x} {y}m-9 -9h18v18h-18z")
}

/// A pair that goes round a row's end leaves by the right edge and comes back by the left.
fn lines(steps: &[Step], columns: usize) -> String {
    let line = |step: &Step| {
        let Step::Pair(pair) = step else {
            return String::new();
        };
        let [(x1, y1), (x2, y2)] = pair.cells().map(|index| centre(index, columns));
        if x1 == x2 || y1 == y2 || x1.abs_diff(x2) == y2 - y1 {
            format!("M{x1} {y1}L{x2} {y2}")
        } else {
            format!("M{x1} {y1}H{}M0 {y2}H{x2}", columns * CELL)
        }
    };
    steps.iter().map(line).collect()
}

/// The whole route, for a screen reader.
fn words(route: &[Step], columns: usize) -> String {
    let place = |index: usize| {
        let [row, column] = [index / columns, index % columns].map(|it| (it + 1).to_string());
        t_with(Text::Place, &[("row", &row), ("column", &column)])
    };
    let sentence = |step: &Step| match step {
        Step::Pair(pair) => pair.cells().map(place).join(" – ") + ". ",
        Step::Add => t(Text::AddNumbers) + ". ",
    };
    let steps: String = route.iter().map(sentence).collect();
    format!("{}. {steps}", route_length(route))
}
