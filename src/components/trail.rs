use std::fmt::Write;

use leptos::prelude::*;

use super::widgets::{all, live, nothing, rebuilt};
use crate::{
    puzzle::Digit,
    session::{
        Hint, Pairing,
        view::{Layout, trace},
    },
    store::use_store,
};

/// The lines over the board: a hint's, and the one that a match has just travelled.
///
/// A cell is 20 units wide. A drawing hangs from the board's bottom edge, since thin rows are all at the top.
#[component]
pub fn Trail() -> AnyView {
    let store = use_store();
    let hint = live(move || match store.standing.get().hint {
        Some(Hint::Pair { pairing, .. }) => {
            drawing("lines hint-line", pairing, store.sheet.get().layout, false)
        }
        _ => nothing(),
    });
    let trail = rebuilt(move || match store.motion.get().trail {
        Some((_, pairing)) => drawing(
            "lines trail",
            pairing,
            store.sheet.get_untracked().layout,
            true,
        ),
        None => nothing(),
    });
    all(vec![hint, trail])
}

/// A match's line comes with the ghosts of its digits. A hint's stops short of the live ones.
fn drawing(class: &'static str, pairing: Pairing, layout: Layout, has_ghosts: bool) -> AnyView {
    let segments = trace(pairing.pair, pairing.line, layout);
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
    let ghost = |(index, digit): (usize, Digit)| {
        let (row, column) = layout.place(index);
        view! {
            <g transform=format!("translate({} {})", 20 * column + 10, 20 * row + 10)>
                <circle r="8" />
                <text>{String::from(digit.as_char())}</text>
            </g>
        }
        .into_any()
    };
    let ghosts = pairing
        .pair
        .cells()
        .into_iter()
        .zip(pairing.digits)
        .filter(|_| has_ghosts)
        .map(ghost);
    let frame = format!(
        "0 0 {} {}",
        20 * layout.screen_columns(),
        20 * layout.screen_rows()
    );
    view! {
        <svg class=class viewBox=frame aria-hidden="true">
            <path d=path pathLength=has_ghosts.then_some("1") />
            {all(ghosts.collect())}
        </svg>
    }
    .into_any()
}
