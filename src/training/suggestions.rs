//! What the game offers around the studies and the daily.

use super::{Chapters, RatingHistory, due_mistakes};
use crate::{
    link::{Dealing, Puzzle},
    progress::Date,
    puzzle::{Dealer, Difficulty, Size, study::Idea},
    saves::SavedData,
};

/// A player with no more saved games than this, and no win among them, is a newcomer.
const NEWCOMERS_GAMES: usize = 3;

/// The player's state in the studies, for the ways that lead to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StudiesState {
    pub solved: usize,
    /// `None` once all are solved.
    pub next_study: Option<usize>,
    /// `None` before the first try in the stream.
    pub rating: Option<u32>,
    pub due_mistakes: usize,
}

impl StudiesState {
    /// It reads every result.
    pub fn of(saved: &SavedData, unix_ms: u64) -> Self {
        let reports = saved.reports();
        let (chapters, history) = (Chapters::of(&reports), RatingHistory::of(&reports));
        Self {
            solved: chapters.solved().count(),
            next_study: chapters.next(),
            rating: history.points(),
            due_mistakes: due_mistakes(saved, unix_ms).len(),
        }
    }
}

/// A whole game in which the idea matters.
pub fn game_for(idea: Idea) -> Puzzle {
    Puzzle::dealt(Dealing {
        seed: idea.game_seed(),
        size: Size::Rows4,
        difficulty: Difficulty::Medium,
        dealer: Dealer::Second,
    })
}

/// For a newcomer at a daily above Easy: its level, and the Monday of its week.
pub fn gentler_daily(puzzle: &Puzzle, saved: &SavedData) -> Option<(Difficulty, Date)> {
    let (date, level) = (puzzle.date()?, puzzle.dealing()?.difficulty);
    let is_newcomer = || {
        saved.game_count() <= NEWCOMERS_GAMES
            && saved.games().iter().all(|it| it.1.best_finish().is_none())
    };
    (level != Difficulty::Easy && is_newcomer()).then(|| (level, date.week()[0]))
}
