//! What a game tells the progress layer, and the way back from a report to its puzzle.

use super::{
    Game, Moment, games,
    identity::{CLASSIC_PAR, PuzzleId},
};
use crate::{
    progress::{Date, Report, Signals, Win},
    puzzle::{Difficulty, Seed, Size},
};

impl Game {
    /// What is true of the attempt as it stands. It becomes a result at the win.
    pub fn signals(&self) -> Signals {
        if self.is_bare() {
            return Signals::NONE.with_if(games::PERFECT_SCORE, self.is_won());
        }
        let at_par = self.id == PuzzleId::Classic && self.history.moves() <= CLASSIC_PAR;
        Signals::NONE
            .with_if(games::NO_ADD, self.history.adds() == 0)
            .with_if(games::NO_HINT, self.attempt.hints == 0)
            .with_if(games::NO_UNDO, !self.attempt.rewound)
            .with_if(games::AT_PAR, at_par)
    }

    /// `None` before the attempt has begun, and for the player's own boards.
    pub fn report(&self, now: Moment) -> Option<Report> {
        let (game, puzzle) = match &self.id {
            PuzzleId::Dealt { seed, .. } => (games::MATCH, seed.as_str().to_owned()),
            PuzzleId::Daily(date) => (games::DAILY, date.to_string()),
            PuzzleId::Ten => (games::TEN, String::new()),
            PuzzleId::Classic => (games::CLASSIC, String::new()),
            PuzzleId::Own { .. } => return None,
        };
        let variant = self
            .id
            .dealing()
            .map(|(_, size, level)| (size.code(), level.code()));
        let (size, difficulty) = variant.unwrap_or_default();
        let win = Win {
            at: now.unix_seconds(),
            on: now.today,
            signals: self.signals(),
        };
        Some(Report {
            id: self.attempt.id.clone(),
            game: game.code.to_owned(),
            size: size.to_owned(),
            difficulty: difficulty.to_owned(),
            puzzle,
            columns: self.board().columns() as u32,
            start_rows: self.history.start().rows() as u32,
            rows: self.board().rows() as u32,
            moves: self.history.moves(),
            hints: self.attempt.hints,
            adds: self.history.adds(),
            duration_ms: self.attempt.elapsed_ms,
            replay: self.attempt.replay,
            started_at: self.attempt.started_at.filter(|_| self.has_begun())?,
            win: self.is_won().then_some(win),
        })
    }
}

impl PuzzleId {
    /// The puzzle that a report is about.
    pub fn of_report(report: &Report) -> Option<Self> {
        let is = |game: crate::progress::Game| report.game == game.code;
        if is(games::MATCH) {
            Some(Self::Dealt {
                seed: Seed::new(&report.puzzle)?,
                size: Size::from_code(&report.size)?,
                difficulty: Difficulty::from_code(&report.difficulty)?,
            })
        } else if is(games::DAILY) {
            Date::parse(&report.puzzle).map(Self::Daily)
        } else if is(games::TEN) {
            Some(Self::Ten)
        } else {
            is(games::CLASSIC).then_some(Self::Classic)
        }
    }
}
