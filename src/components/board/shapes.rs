//! Draws a list of shapes over a grid.

use leptos::prelude::*;

use super::drawing::{Mark, Marks, path_along};
use crate::{
    components::widgets::reactive,
    layout::Geometry,
    play::{Role, Shape},
    store::{use_board, use_game},
};

/// The shapes of the board on screen.
#[component]
pub fn BoardShapes() -> impl IntoView {
    let (game, board) = (use_game(), use_board());
    let shapes = Memo::new(move |_| {
        game.with(|session| {
            let play = session.shown();
            Shape::in_pieces(&play.shapes(), play.game().board())
        })
    });
    // A copy that is shown lies below the board's last row.
    let geometry = Signal::derive(move || {
        let mut geometry = board.geometry.get();
        if board.layout.get().is_anchored {
            geometry.grid.rows = board.paper_rows.get();
        }
        geometry
    });
    view! { <Shapes shapes geometry /> }
}

/// Draws what `Shape::in_pieces` gives. It belongs in a `.marks` box that lies over the grid.
#[component]
pub fn Shapes(
    #[prop(into)] shapes: Signal<Vec<Shape>>,
    #[prop(into)] geometry: Signal<Geometry>,
) -> impl IntoView {
    let paths = move || {
        let (shapes, geometry) = (shapes.read(), geometry.read());
        let lines = shapes.iter().filter_map(|&shape| match shape {
            Shape::Line { pair, line, role } => {
                Some(path("line", role, path_along(pair, line, &geometry), None))
            }
            _ => None,
        });
        let rings = shapes
            .iter()
            .filter_map(|shape| shape.ring())
            .map(|(cell, role)| {
                let (at, scale) = (geometry.cell(cell), geometry.cell_px as f32 / 100.0);
                let place = format!("translate({} {}) scale({scale})", at.left, at.top);
                path("ring", role, outline(role).to_owned(), Some(place))
            });
        lines.chain(rings).collect_view()
    };
    let copies = move || {
        let copy = |shape: &Shape| match *shape {
            Shape::Copy { cell, digit } => Some(
                Mark::new("copy", geometry.read().cell(cell)).with_text(digit.as_char().into()),
            ),
            _ => None,
        };
        shapes.read().iter().filter_map(copy).collect::<Vec<_>>()
    };
    view! {
        <Marks marks=copies />
        <svg class="shapes">{reactive(paths)}</svg>
    }
}

/// The rings of one digit, for a sentence that names it.
#[component]
pub fn Rings(roles: Vec<Role>) -> impl IntoView {
    let ring = |role| path("ring", role, outline(role).to_owned(), None);
    view! { <svg viewBox="0 0 100 100" aria-hidden="true">{roles.into_iter().map(ring).collect_view()}</svg> }
}

fn path(class: &'static str, role: Role, d: String, transform: Option<String>) -> impl IntoView {
    view! { <path class=class data-role=role_name(role) d=d transform=transform /> }
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Hinted => "hinted",
        Role::Losing => "losing",
        Role::Stranded => "stranded",
        Role::Needed => "needed",
        Role::Blocking => "blocking",
        Role::Noted => "noted",
        Role::Copy => "copy",
    }
}

/// In a cell of 100 by 100.
fn outline(role: Role) -> &'static str {
    match role {
        Role::Hinted => "M11 50a39 39 0 1 0 78 0a39 39 0 1 0-78 0Z",
        Role::Losing => "M11 11H89V89H11Z",
        Role::Stranded => "M50 2 98 50 50 98 2 50Z",
        // A small diamond in the corner: it belongs to the digit in the large one.
        Role::Needed => "M85-3 103 15 85 33 67 15Z",
        Role::Blocking => "M33 10H67L90 33V67L67 90H33L10 67V33Z",
        Role::Noted => "M24 86H76",
        Role::Copy => "M22 14H12V86H22M78 14H88V86H78",
    }
}
