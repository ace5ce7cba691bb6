use leptos::prelude::*;

use crate::screen::home::CORNER;

/// A corner of a board, with 0 in `digits` for a cleared cell, and a stroke over one pair.
#[component]
pub fn Miniature(#[prop(into)] digits: String, pair: Option<[usize; 2]>) -> impl IntoView {
    let centre = |cell: usize| [cell % CORNER, cell / CORNER].map(|place| place * 10 + 5);
    let digit = |(cell, digit): (usize, char)| {
        let [x, y] = centre(cell);
        view! { <text x=x y=y dy="2.5">{digit}</text> }
    };
    let stroke = pair.map(|pair| {
        let [[x1, y1], [x2, y2]] = pair.map(centre);
        format!("M{x1} {y1} {x2} {y2}")
    });
    let live = digits.char_indices().filter(|&(_, digit)| digit != '0');
    view! {
        <svg class="miniature" viewBox="0 0 30 30" aria-hidden="true">
            <path class="ruling" d="M10 0v30M20 0v30M0 10h30M0 20h30" />
            <path class="pairing" d=stroke />
            {live.map(digit).collect_view()}
        </svg>
    }
}
