//! Puts the coach's sentences into words. A digit that one names wears the rings of its cell.

use leptos::{either::Either, prelude::*};

use crate::{
    components::{board::Rings, names::family_name},
    layout::Grid,
    platform::locale::{t, t_count, t_with},
    play::{Role, Sentence, Shape, Value},
    puzzle::{Board, Digit},
    text::Text,
};

const PLACEHOLDERS: [&str; 4] = ["a", "b", "c", "d"];

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Piece {
    Words(String),
    Digit(Digit, Vec<Role>),
}

impl Piece {
    /// About how many letters wide it is.
    pub fn width(&self) -> usize {
        match self {
            Self::Words(words) => words.chars().count(),
            Self::Digit(..) => 3,
        }
    }
}

#[component]
pub fn Pieces(pieces: Vec<Piece>) -> impl IntoView {
    let draw = |piece| match piece {
        Piece::Words(words) => Either::Left(words),
        Piece::Digit(digit, roles) => {
            Either::Right(view! { <b class="named"><Rings roles />{digit.as_char()}</b> })
        }
    };
    pieces.into_iter().map(draw).collect_view()
}

pub fn pieces_of(sentence: &Sentence, shapes: &[Shape]) -> Vec<Piece> {
    // Each placeholder is left in the text, to be cut out of it below.
    let kept = PLACEHOLDERS.map(|name| format!("{{{name}}}"));
    let kept: Vec<_> = PLACEHOLDERS
        .into_iter()
        .zip(kept.iter().map(String::as_str))
        .collect();
    let template = match sentence.count {
        Some(count) => t_count(sentence.text, count, &kept),
        None => t_with(sentence.text, &kept),
    };
    let mut pieces = Vec::new();
    for (nth, part) in template.split(['{', '}']).enumerate() {
        let place = PLACEHOLDERS
            .iter()
            .position(|&name| nth % 2 == 1 && name == part);
        match place.and_then(|place| sentence.values.get(place)) {
            None => pieces.push(Piece::Words(part.to_owned())),
            Some(Value::Families(families)) => {
                let names: Vec<_> = families.iter().map(|&it| family_name(it)).collect();
                pieces.push(Piece::Words(names.join(", ")));
            }
            Some(Value::Digits(digits)) => {
                for (nth, &(cell, digit)) in digits.iter().enumerate() {
                    pieces.extend((nth > 0).then(|| Piece::Words(" ".to_owned())));
                    pieces.push(Piece::Digit(digit, roles_at(cell, shapes)));
                }
            }
        }
    }
    pieces
}

/// What the shapes show, for a player who cannot see them: each marked digit with its place and
/// its roles, and each line that is blocked.
pub fn shape_words(shapes: &[Shape], board: &Board, mut grid: Grid) -> Vec<String> {
    let copy_at = |cell| {
        shapes.iter().find_map(|shape| match *shape {
            Shape::Copy { cell: it, digit } if it == cell => Some(digit),
            _ => None,
        })
    };
    let symbol = |cell| {
        board
            .digit(cell)
            .or_else(|| copy_at(cell))
            .map(|it| it.as_char().to_string())
    };
    let (mut words, mut told) = (Vec::new(), Vec::new());
    for (cell, _) in shapes.iter().filter_map(|shape| shape.ring()) {
        if told.contains(&cell) {
            continue;
        }
        told.push(cell);
        grid.rows = grid.rows.max(cell / grid.columns + 1);
        let (row, column) = grid.place(cell);
        let [row, column] = [row, column].map(|place| (place + 1).to_string());
        let digit = symbol(cell).unwrap_or_default();
        let values = [("digit", &*digit), ("row", &row), ("column", &column)];
        let roles = roles_at(cell, shapes)
            .into_iter()
            .map(|role| format!(", {}", t(role_text(role))));
        words.push(t_with(Text::CellLabel, &values) + &roles.collect::<String>() + ".");
    }
    for shape in shapes {
        if let Shape::Blocked { pair, blocker, .. } = *shape {
            let [first, second] = pair.cells();
            let [a, b, blocker] = [first, second, blocker].map(|it| symbol(it).unwrap_or_default());
            words.push(t_with(
                Text::Blocked,
                &[("a", &a), ("b", &b), ("blocker", &blocker)],
            ));
        }
    }
    words
}

fn roles_at(cell: usize, shapes: &[Shape]) -> Vec<Role> {
    let mut roles = Vec::new();
    for (_, role) in shapes
        .iter()
        .filter_map(|it| it.ring())
        .filter(|it| it.0 == cell)
    {
        if !roles.contains(&role) {
            roles.push(role);
        }
    }
    roles
}

fn role_text(role: Role) -> Text {
    match role {
        Role::Hinted => Text::CellHinted,
        Role::Losing => Text::CellFatal,
        Role::Stranded => Text::CellStranded,
        Role::Needed => Text::CellNeeded,
        Role::Blocking => Text::CellBlocking,
        Role::Noted => Text::CellNoted,
        Role::Copy => Text::CellCopy,
    }
}
