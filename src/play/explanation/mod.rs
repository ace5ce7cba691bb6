//! What the coach says and draws. A sentence can name a digit only by marking it, so words and
//! marks carry the same facts.

mod plan;
mod shape;
mod slip;

pub use shape::{Role, Shape};
pub(super) use slip::{Slip, Telling};

use crate::{
    puzzle::{Board, Digit, Line, Pair, Position, Refusal, Rules, can_match, coach::in_the_way},
    text::Text,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Explanation {
    pub sentences: Vec<Sentence>,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub text: Text,
    /// For a text with a plural.
    pub count: Option<u32>,
    /// For `{a}`, `{b}` and so on.
    pub values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Digits that are marked on the board, each with its cell.
    Digits(Vec<(usize, Digit)>),
    Families(Vec<usize>),
}

impl From<Text> for Sentence {
    fn from(text: Text) -> Self {
        Self {
            text,
            count: None,
            values: Vec::new(),
        }
    }
}

/// Builds the explanation of one position.
pub(super) struct Explainer<'a> {
    position: &'a Position,
    explanation: Explanation,
}

impl<'a> Explainer<'a> {
    pub fn new(position: &'a Position) -> Self {
        let explanation = Explanation::default();
        Self {
            position,
            explanation,
        }
    }

    pub fn finish(self) -> Explanation {
        self.explanation
    }

    fn board(&self) -> &'a Board {
        self.position.board()
    }

    fn rules(&self) -> Rules {
        self.position.rules().pairing
    }

    pub fn say(&mut self, text: Text, values: impl Into<Vec<Value>>) {
        let (count, values) = (None, values.into());
        self.explanation.sentences.push(Sentence {
            text,
            count,
            values,
        });
    }

    pub fn say_count(&mut self, text: Text, count: usize, values: impl Into<Vec<Value>>) {
        let (count, values) = (Some(count as u32), values.into());
        self.explanation.sentences.push(Sentence {
            text,
            count,
            values,
        });
    }

    fn draw(&mut self, shape: Shape) {
        if !self.explanation.shapes.contains(&shape) {
            self.explanation.shapes.push(shape);
        }
    }

    /// Marks those of `cells` that hold a digit, and gives them for a sentence to name.
    pub fn mark(&mut self, cells: &[usize], role: Role) -> Value {
        let with_digit = |&cell: &usize| Some((cell, self.board().digit(cell)?));
        let digits: Vec<_> = cells.iter().filter_map(with_digit).collect();
        for &(cell, _) in &digits {
            self.draw(Shape::Ring { cell, role });
        }
        Value::Digits(digits)
    }

    /// Marks both digits of a pair, and draws its line.
    pub fn mark_pair(&mut self, pair: Pair, role: Role) -> [Value; 2] {
        self.draw(Shape::between(self.rules(), self.board(), pair, role));
        pair.cells().map(|cell| self.mark(&[cell], role))
    }

    /// Draws the path on which two digits could meet some time, unless it winds through many rows.
    fn draw_way(&mut self, pair: Pair, role: Role) {
        let (line, _) = in_the_way(self.rules(), self.board(), pair);
        let [first, second] = pair.cells().map(|cell| cell / self.board().columns());
        if line != Line::Reading || second - first <= 1 {
            self.draw(Shape::Line { pair, line, role });
        }
    }

    /// Draws the line between two digits as it is on `board`, unless it would wind through
    /// several others in reading order.
    fn draw_plain_line(&mut self, board: &Board, pair: Pair, role: Role) {
        let [first, second] = pair.cells();
        if matches!(
            can_match(self.rules(), board, first, second),
            Ok(_) | Err(Refusal::Blocked(_))
        ) {
            self.draw(Shape::between(self.rules(), board, pair, role));
        }
    }
}
