//! Which puzzle opens when the link names none.

use serde::{Deserialize, Serialize};

use super::{
    SavedData,
    format::{self, VERSION},
    names::LAST,
};
use crate::{
    game::Game,
    link::{LinkTarget, ParsedLink, Puzzle},
    modes::Mode,
    progress::Date,
};

/// The links of the resume candidate and of the last dealt puzzle.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Last {
    version: u32,
    puzzle: String,
    dealt: String,
}

impl SavedData {
    /// The game played last or, if none has been, the puzzle opened last.
    pub fn resume_candidate(&self, today: Date) -> Option<Puzzle> {
        let query = self.noted().puzzle;
        let linked = puzzle_of(&query, today);
        // A numbered study's link does not hold its board, but its save does.
        let noted = linked.or_else(|| Some(self.game_at(&query)?.puzzle));
        match noted {
            Some(puzzle) if self.has_save(&query) => Some(puzzle),
            _ => self.latest(|mode| mode.offers.resume).or(noted),
        }
    }

    /// The Number Match puzzle to return to from another mode.
    pub fn latest_dealt(&self, today: Date) -> Option<Puzzle> {
        puzzle_of(&self.noted().dealt, today)
    }

    /// The own board that was played last.
    pub fn latest_own(&self) -> Option<Puzzle> {
        self.latest(Mode::is_own_board)
    }

    /// The puzzle played last in any of the modes that `is_wanted` accepts. It reads every save.
    pub fn latest(&self, is_wanted: impl Fn(&Mode) -> bool) -> Option<Puzzle> {
        let mut puzzles = self.games().into_iter().map(|(_, game)| game.puzzle);
        puzzles.find(|puzzle| is_wanted(puzzle.mode()))
    }

    /// Returning to a game in progress makes it the resume candidate. A look at any other does not.
    pub(crate) fn note_opened(&mut self, game: &Game) {
        let is_in_progress = game.history().position() > 0 && !game.is_won();
        let is_candidate = is_in_progress || !self.has_save(&self.noted().puzzle);
        self.note(game.puzzle(), is_candidate);
    }

    pub(crate) fn note_played(&mut self, puzzle: &Puzzle) {
        self.note(puzzle, true);
    }

    fn note(&mut self, puzzle: &Puzzle, is_candidate: bool) {
        let before = self.noted();
        let mut last = before.clone();
        last.version = VERSION;
        if is_candidate && puzzle.mode().offers.resume {
            last.puzzle = puzzle.query();
        }
        if puzzle.mode().has_variants() {
            last.dealt = puzzle.query();
        }
        if last != before {
            self.storage.set(LAST, format::encode(&last));
        }
    }

    fn noted(&self) -> Last {
        self.read(LAST).unwrap_or_default()
    }

    fn has_save(&self, query: &str) -> bool {
        self.save_text_named(query.trim_start_matches('?'))
            .is_some()
    }
}

/// The puzzle whose clean link is exactly `query`.
fn puzzle_of(query: &str, today: Date) -> Option<Puzzle> {
    match ParsedLink::parse(query, today, &str::to_owned).target {
        LinkTarget::Puzzle(puzzle) if puzzle.query() == query => Some(puzzle),
        _ => None,
    }
}
