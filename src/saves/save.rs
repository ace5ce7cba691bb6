use serde::{Deserialize, Serialize};

use super::format::{self, Unreadable, VERSION};
use crate::{
    game::{Attempt, Finish, Game, History, Run, Timeline},
    link::{Dealing, Puzzle, Source},
    modes::{Mode, Start},
    progress::Date,
    puzzle::{Board, COLUMNS, Dealer, Difficulty, Position, Route, Seed, Size},
};

/// A game as it is stored: unchecked until [`Save::restore`] has replayed it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Save {
    version: u32,
    mode: String,
    /// The seed, or for a daily puzzle its date.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    seed: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    difficulty: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    size_rows: Option<u32>,
    cells: String,
    steps: Route,
    position: u32,
    attempt: Attempt,
    #[serde(skip_serializing_if = "Option::is_none")]
    shelved: Option<Attempt>,
    #[serde(default)]
    timeline: Timeline,
    #[serde(default)]
    earlier_hints: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Finish>,
    #[serde(default)]
    run: Run,
    /// Unix milliseconds.
    saved_at: u64,
}

impl Save {
    pub fn of(game: &Game, saved_at: u64) -> Self {
        let (seed, difficulty, size_rows) = match game.puzzle.source() {
            Source::Dealt(it) => (
                it.seed.as_str().to_owned(),
                it.difficulty.code(),
                Some(it.size.rows() as u32),
            ),
            Source::Daily(date, _) => (date.to_string(), "", None),
            _ => (String::new(), "", None),
        };
        Self {
            version: VERSION,
            mode: game.mode().code.to_owned(),
            seed,
            difficulty: difficulty.to_owned(),
            size_rows,
            cells: game.history.start().to_digits(),
            steps: Route(game.history.steps().to_vec()),
            position: game.history.position() as u32,
            attempt: game.attempt.clone(),
            shelved: game.shelved.clone(),
            timeline: game.timeline.clone(),
            earlier_hints: game.earlier_hints,
            best: game.best.clone(),
            run: game.run,
            saved_at,
        }
    }

    pub fn from_json(json: &str) -> Result<Self, Unreadable> {
        format::decode(json)
    }

    pub fn to_json(&self) -> String {
        format::encode(self)
    }

    pub fn saved_at(&self) -> u64 {
        self.saved_at
    }

    pub fn has_steps(&self) -> bool {
        !self.steps.0.is_empty()
    }

    /// Replays the steps on the stored cells, never on a fresh deal.
    pub fn restore(&self) -> Result<Game, Unreadable> {
        format::check_version(self.version)?;
        self.replay().ok_or(Unreadable::Damaged)
    }

    fn replay(&self) -> Option<Game> {
        let id = self.identity()?;
        let start = match id.given_board() {
            Some(start) => (start.to_digits() == self.cells).then_some(start)?,
            None => Board::from_digits(&self.cells, COLUMNS).ok()?,
        };
        let fits_size = id.dealing().is_none_or(|Dealing { size, .. }| {
            start.cells().len() == size.cells() && start.live_count() == size.cells()
        });
        let ids_are_valid =
            self.attempt.has_valid_id() && self.shelved.iter().all(Attempt::has_valid_id);
        if !fits_size || !ids_are_valid || start.is_cleared() {
            return None;
        }
        let (steps, position) = (self.steps.0.clone(), self.position as usize);
        Some(Game {
            history: History::of_steps(Position::new(id.rules(), start), steps, position)?,
            puzzle: id,
            timeline: self.timeline.clone(),
            earlier_hints: self.earlier_hints,
            best: self.best.clone(),
            run: self.run,
            attempt: self.attempt.clone(),
            shelved: self.shelved.clone(),
        })
    }

    fn identity(&self) -> Option<Puzzle> {
        let mode = Mode::of_code(&self.mode)?;
        let source = match mode.start {
            Start::Dealt => {
                let difficulty = Difficulty::from_code(&self.difficulty)?;
                let size = match self.size_rows {
                    Some(rows) => Size::from_rows(rows as usize)?,
                    None => Size::ALL[difficulty as usize],
                };
                Source::Dealt(Dealing {
                    seed: Seed::new(&self.seed)?,
                    size,
                    difficulty,
                    dealer: Dealer::First,
                })
            }
            Start::Daily => Source::Daily(Date::parse(&self.seed)?, Dealer::First),
            Start::Typed => Source::Typed {
                board: Board::from_digits(&self.cells, COLUMNS).ok()?,
                adds: None,
            },
            _ => Source::Fixed,
        };
        Puzzle::new(mode, source)
    }
}
