//! What each numbered study must be, and how far a board is from that.

use std::ops::Range;

use number_match::puzzle::{
    Board, COLUMNS, Digit,
    study::{CHAPTER_LENGTH, Choices, Idea},
};

use crate::{idea::goes_against, lines};

/// The digits of each study in a chapter, unless its idea needs more.
const DIGITS: [usize; CHAPTER_LENGTH] = [8, 10, 10, 12, 14, 14, 16, 16, 18, 20];

/// Careless play wins each study less often than one bound, and at least as often as the next.
const CHANCES: [f64; CHAPTER_LENGTH + 1] = [
    0.51, 0.34, 0.26, 0.2, 0.16, 0.12, 0.09, 0.065, 0.045, 0.03, 0.015,
];

const MIN_DIGITS_IN_A_ROW: usize = 3;
const MIN_FAMILIES: usize = 3;

pub struct Brief {
    idea: Idea,
    pub digits: usize,
    pub rows: usize,
    least_losing: usize,
    chance: Range<f64>,
}

/// What a board still lacks, from the least to the gravest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Lack {
    Nothing,
    /// Some later mistake would be refuted only as a dead end.
    PlainRefutations,
    /// The factor by which careless play wins too often or too seldom.
    Difficulty(f64),
    /// How many more pairs must lose by the idea, and fewer do anything else.
    Pairs(usize),
    TidyWin,
}

impl Brief {
    /// For the study at `place` in its chapter, from 0.
    pub fn new(idea: Idea, place: usize) -> Self {
        let digits = DIGITS[place].max(match idea {
            Idea::CrossedFamilies => 8,
            Idea::LonelyDigit | Idea::LastTwo => 10,
            Idea::Blocker | Idea::Wrap | Idea::LookAhead => 12,
        });
        Self {
            idea,
            digits,
            rows: match digits {
                ..=10 => 2,
                11..=16 => 3,
                _ => 4,
            },
            least_losing: 2 + place / 6,
            chance: CHANCES[place + 1]..CHANCES[place],
        }
    }

    /// `None` if the board is plainly worse than `best`, which spares the costly measures.
    pub fn lack(&self, board: &Board, best: Lack) -> Option<Lack> {
        let Some(choices) = is_tidy(board).then(|| Choices::on(board)).flatten() else {
            return Some(Lack::TidyWin);
        };
        let wanted = self.least_losing.max(choices.winning.len());
        let mut missing = wanted.saturating_sub(choices.losing.len());
        for &pair in &choices.losing {
            if missing > 0 && Lack::Pairs(missing) > best {
                return None;
            }
            missing += usize::from(!goes_against(self.idea, board, pair, &choices.winning));
        }
        if missing > 0 {
            return Some(Lack::Pairs(missing));
        }
        let chance = lines::careless_chance(board);
        Some(if !self.chance.contains(&chance) {
            Lack::Difficulty((chance / self.chance.end).max(self.chance.start / chance))
        } else if !lines::every_mistake_has_a_flaw(board) {
            Lack::PlainRefutations
        } else {
            Lack::Nothing
        })
    }
}

fn is_tidy(board: &Board) -> bool {
    let is_filled = |row: &[Option<Digit>]| row.iter().flatten().count() >= MIN_DIGITS_IN_A_ROW;
    let is_used = |&family: &usize| {
        board
            .cells()
            .iter()
            .flatten()
            .any(|it| it.family() == family)
    };
    board.cells().chunks(COLUMNS).all(is_filled)
        && (0..Digit::FAMILIES).filter(is_used).count() >= MIN_FAMILIES
}
