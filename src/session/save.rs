use serde::{Deserialize, Serialize};

use super::{
    Attempt, Game, History,
    format::{self, Unreadable, VERSION},
    identity::PuzzleId,
};
use crate::{
    progress::Date,
    puzzle::{Board, COLUMNS, Difficulty, Route, Seed, Size},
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
    /// Unix milliseconds.
    saved_at: u64,
}

impl Save {
    pub fn of(game: &Game, saved_at: u64) -> Self {
        let (mode, seed) = match &game.id {
            PuzzleId::Dealt { seed, .. } => ("match", seed.as_str().to_owned()),
            PuzzleId::Daily(date) => ("daily", date.to_string()),
            PuzzleId::Ten => ("ten", String::new()),
            PuzzleId::Classic => ("classic", String::new()),
            PuzzleId::Own { classic: false, .. } => ("own", String::new()),
            PuzzleId::Own { classic: true, .. } => ("own-classic", String::new()),
        };
        let (difficulty, size_rows) = match game.id {
            PuzzleId::Dealt {
                size, difficulty, ..
            } => (difficulty.code(), Some(size.rows() as u32)),
            _ => ("", None),
        };
        Self {
            version: VERSION,
            mode: mode.to_owned(),
            seed,
            difficulty: difficulty.to_owned(),
            size_rows,
            cells: game.history.start().to_digits(),
            steps: Route(game.history.steps().to_vec()),
            position: game.history.position() as u32,
            attempt: game.attempt.clone(),
            shelved: game.shelved.clone(),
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
        let start = match id.fixed_start() {
            Some(start) => (start.to_digits() == self.cells).then_some(start)?,
            None => Board::from_digits(&self.cells, COLUMNS).ok()?,
        };
        let fits_size = id.dealing().is_none_or(|(_, size, _)| {
            start.cells().len() == size.cells() && start.live_count() == size.cells()
        });
        let ids_are_valid =
            self.attempt.has_valid_id() && self.shelved.iter().all(Attempt::has_valid_id);
        if !fits_size || !ids_are_valid || start.is_cleared() {
            return None;
        }
        let (steps, position) = (self.steps.0.clone(), self.position as usize);
        Some(Game {
            history: History::replayed(id.rules(), start, steps, position)?,
            id,
            attempt: self.attempt.clone(),
            shelved: self.shelved.clone(),
        })
    }

    fn identity(&self) -> Option<PuzzleId> {
        Some(match self.mode.as_str() {
            "match" => {
                let difficulty = Difficulty::from_code(&self.difficulty)?;
                let size = match self.size_rows {
                    Some(rows) => Size::from_rows(rows as usize)?,
                    None => Size::ALL[difficulty as usize],
                };
                PuzzleId::Dealt {
                    seed: Seed::new(&self.seed)?,
                    size,
                    difficulty,
                }
            }
            "daily" => PuzzleId::Daily(Date::parse(&self.seed)?),
            "ten" => PuzzleId::Ten,
            "classic" => PuzzleId::Classic,
            mode @ ("own" | "own-classic") => PuzzleId::Own {
                board: Board::from_digits(&self.cells, COLUMNS).ok()?,
                classic: mode == "own-classic",
            },
            _ => return None,
        })
    }
}
