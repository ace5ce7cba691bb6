//! How the player's own mistakes come back, and which idea is behind most of them.

use crate::{
    link::Puzzle,
    puzzle::study::{Idea, Question},
    saves::{Mistake, SavedData},
};

/// The form in which a mistake comes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exercise {
    Study(Puzzle),
    Question(Question),
}

impl Exercise {
    /// Its study in digits that the player has not had yet, or else its position. `None` for a
    /// mistake that made no study and was stored without its game.
    pub fn of(mistake: &Mistake, saved: &SavedData) -> Option<Self> {
        let is_fresh = |study: &Puzzle| {
            saved
                .game(study)
                .is_none_or(|it| it.1.first_try().is_none())
        };
        let study = mistake.studies().find(is_fresh).map(Self::Study);
        study.or_else(|| mistake.question().map(Self::Question))
    }
}

/// The mistakes that are due, the latest first.
pub fn due_mistakes(saved: &SavedData, unix_ms: u64) -> Vec<(Mistake, Exercise)> {
    let due = saved.mistakes().into_iter().filter(|it| it.is_due(unix_ms));
    due.filter_map(|mistake| Exercise::of(&mistake, saved).map(|it| (mistake, it)))
        .collect()
}

/// An idea, and its share of the mistakes that are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub idea: Idea,
    pub count: usize,
    pub total: usize,
}

impl Weakness {
    pub fn of(idea: Idea, mistakes: &[Mistake]) -> Self {
        let count = mistakes
            .iter()
            .filter(|it| it.chapter() == Some(idea))
            .count();
        let total = mistakes.len();
        Self { idea, count, total }
    }

    /// The idea behind most of the mistakes, which come latest first. A tie goes to the latest.
    pub fn greatest(mistakes: &[Mistake]) -> Option<Self> {
        let ideas = mistakes.iter().rev().filter_map(Mistake::chapter);
        ideas
            .map(|idea| Self::of(idea, mistakes))
            .max_by_key(|it| it.count)
    }
}
