//! What is drawn over the board: lines, and marks that cover cells.

use std::fmt::Write;

use leptos::prelude::*;

use crate::{
    components::widgets::reactive,
    layout::{Geometry, Point, Rect},
    play::Pairing,
    puzzle::{Line, Pair},
};

/// A box that the style sheet paints and animates.
pub struct Mark {
    pub class: &'static str,
    pub at: Rect,
    pub text: String,
    /// How long its animation waits.
    pub delay_ms: usize,
}

impl Mark {
    pub fn new(class: &'static str, at: Rect) -> Self {
        Self {
            class,
            at,
            text: String::new(),
            delay_ms: 0,
        }
    }

    pub fn with_text(self, text: String) -> Self {
        Self { text, ..self }
    }

    pub fn delayed(self, delay_ms: usize) -> Self {
        Self { delay_ms, ..self }
    }

    pub fn draw(self) -> impl IntoView {
        let px = |length: i32| format!("{length}px");
        view! {
            <span
                class=self.class
                style:left=px(self.at.left)
                style:top=px(self.at.top)
                style:width=px(self.at.width())
                style:height=px(self.at.height())
                style=("--delay", format!("{}ms", self.delay_ms))
                data-text=self.text
            />
        }
    }

    /// One on each digit of a pair, showing that digit.
    pub fn on_digits(class: &'static str, pairing: Pairing, geometry: &Geometry) -> [Self; 2] {
        [0, 1].map(|end| {
            let at = geometry.cell(pairing.pair.cells()[end]);
            Self::new(class, at).with_text(pairing.digits[end].as_char().into())
        })
    }
}

#[component]
pub fn Marks(#[prop(into)] marks: Callback<(), Vec<Mark>>) -> impl IntoView {
    reactive(move || marks.run(()).into_iter().map(Mark::draw).collect_view())
}

#[component]
pub fn Lines(class: &'static str, #[prop(into)] path: Signal<String>) -> impl IntoView {
    view! {
        <svg class=class>
            <path d=path pathLength="1" />
        </svg>
    }
}

/// The path of a pair's line, which stops short to clear the ring round each digit.
pub fn path_between(pairing: Pairing, geometry: &Geometry) -> String {
    path_along(pairing.pair, pairing.line, geometry)
}

/// The same for two cells that need not pair.
pub fn path_along(pair: Pair, line: Line, geometry: &Geometry) -> String {
    let mut strokes = geometry.strokes(pair, line);
    let gap = geometry.cell_px * 2 / 5;
    if let Some([start, next, ..]) = strokes.first_mut().map(Vec::as_mut_slice) {
        *start = towards(*start, *next, gap);
    }
    if let Some([.., previous, end]) = strokes.last_mut().map(Vec::as_mut_slice) {
        *end = towards(*end, *previous, gap);
    }
    if let [first, second] = &strokes[..] {
        return path_through(&[joined(first, second)]);
    }
    path_through(&strokes)
}

/// Leads from a row's end to the next row's start, along the rule between the two.
fn joined(first: &[Point], second: &[Point]) -> Vec<Point> {
    let (end, start) = (first[first.len() - 1], second[0]);
    let (x, y) = ((end.0 + start.0) / 2, (end.1 + start.1) / 2);
    let is_level = first[0].1 == end.1;
    let rule = [end, start].map(|point| if is_level { (point.0, y) } else { (x, point.1) });
    [first, &rule, second].concat()
}

pub fn path_through(strokes: &[Vec<Point>]) -> String {
    let mut path = String::new();
    for stroke in strokes {
        for (nth, (x, y)) in stroke.iter().enumerate() {
            _ = write!(path, "{}{x} {y}", if nth == 0 { 'M' } else { 'L' });
        }
    }
    path
}

/// The point that lies `distance` along the way from one point to another.
pub fn towards(from: Point, to: Point, distance: i32) -> Point {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).isqrt().max(distance).max(1);
    (
        from.0 + across * distance / length,
        from.1 + down * distance / length,
    )
}
