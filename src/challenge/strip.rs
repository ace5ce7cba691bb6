//! The row of squares in a shared result.

use crate::{game::Game, puzzle::Step};

const PARTS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Clean,
    Hint,
    Undo,
    Add,
}

impl Square {
    pub fn symbol(self) -> char {
        match self {
            Self::Clean => '🟩',
            Self::Hint => '🟨',
            Self::Undo => '🟦',
            Self::Add => '🟥',
        }
    }
}

/// A square for each tenth of the game, or one for each kind of help that fell in it.
///
/// It is empty if help was taken at places that are not known, as in a save of the first release.
pub fn strip(game: &Game) -> Vec<Square> {
    let (attempt, timeline, steps) = (game.attempt(), game.timeline(), game.history().played());
    if (attempt.hints > 0 && timeline.hinted_at.is_empty())
        || (attempt.rewound && timeline.undone_at.is_empty())
    {
        return Vec::new();
    }
    let parts = steps.len().min(PARTS);
    // Help may have been taken further along a line that was then undone.
    let part_of = |place: usize| place.min(steps.len() - 1) * parts / steps.len();
    let added_at: Vec<_> = (0..steps.len())
        .filter(|&place| steps[place] == Step::Add)
        .collect();
    let mut squares = Vec::new();
    for part in 0..parts {
        let before = squares.len();
        for (square, places) in [
            (Square::Hint, &timeline.hinted_at),
            (Square::Undo, &timeline.undone_at),
            (Square::Add, &added_at),
        ] {
            if places.iter().any(|&place| part_of(place) == part) {
                squares.push(square);
            }
        }
        if squares.len() == before {
            squares.push(Square::Clean);
        }
    }
    squares
}
