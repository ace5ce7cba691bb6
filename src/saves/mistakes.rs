//! The mistakes that the player has reviewed, to be brought back as studies.

use serde::{Deserialize, Serialize};

use super::{SavedData, names::MISTAKES};
use crate::{
    link::Puzzle,
    modes,
    puzzle::{Board, COLUMNS},
};

pub const KEPT_MISTAKES: usize = 30;
const MAX_ID_BYTES: usize = 32;

/// Ordered so that the later is the greater, and a solved one is greater than it was unsolved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    /// Unix milliseconds.
    reviewed_at: u64,
    /// The id of the attempt in which it was made.
    pub attempt: String,
    pub idea: u8,
    /// The digits of the study made from it, with `0` for a gap.
    pub study: Option<String>,
    pub is_solved: bool,
}

impl Mistake {
    /// The study made from it.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let board = Board::from_digits(self.study.as_ref()?, COLUMNS).ok()?;
        Puzzle::typed(&modes::OWN_STUDY, board, None)
    }

    pub(super) fn is_sound(&self) -> bool {
        (1..=MAX_ID_BYTES).contains(&self.attempt.len())
            && (self.study.is_none() || self.puzzle().is_some())
    }
}

impl SavedData {
    /// The latest first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<Mistake> = self.read_value(MISTAKES).unwrap_or_default();
        mistakes.retain(Mistake::is_sound);
        mistakes
    }

    /// An attempt has one mistake, its latest. A board that cannot be a study is left out.
    pub fn note_mistake(&mut self, attempt: &str, idea: u8, study: Option<&Board>, unix_ms: u64) {
        let known = self.mistakes();
        let latest = known.first().map_or(0, |it| it.reviewed_at);
        let mut mistake = Mistake {
            reviewed_at: unix_ms.max(latest.saturating_add(1)),
            attempt: attempt.to_owned(),
            idea,
            study: study.map(Board::to_digits),
            is_solved: false,
        };
        if mistake.puzzle().is_none() {
            mistake.study = None;
        }
        let is_it = |it: &Mistake| it.attempt == attempt && it.idea == idea;
        if !known
            .iter()
            .any(|it| is_it(it) && it.study == mistake.study)
        {
            self.merge_mistakes(&[mistake]);
        }
    }

    /// Marks the mistakes whose study is this puzzle.
    pub(crate) fn note_solved(&mut self, puzzle: &Puzzle) {
        let mut solved = self.mistakes();
        solved.retain(|it| it.puzzle().as_ref() == Some(puzzle));
        for mistake in &mut solved {
            mistake.is_solved = true;
        }
        self.merge_mistakes(&solved);
    }

    /// Returns false if the storage did not take them.
    pub(super) fn merge_mistakes(&mut self, others: &[Mistake]) -> bool {
        let before = self.mistakes();
        let mut mistakes = before.clone();
        for other in others {
            let is_same = |it: &Mistake| it.attempt == other.attempt;
            if !mistakes.iter().any(|it| is_same(it) && it >= other) {
                mistakes.retain(|it| !is_same(it));
                mistakes.insert(mistakes.partition_point(|it| it > other), other.clone());
                mistakes.truncate(KEPT_MISTAKES);
            }
        }
        mistakes == before || self.write_value(MISTAKES, mistakes)
    }
}
