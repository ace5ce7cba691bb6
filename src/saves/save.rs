use serde::{Deserialize, Serialize};

use super::{
    format::{self, Unreadable, VERSION},
    lineage::Lineage,
};
use crate::{
    game::{Attempt, Finish, Game, Help, History, Run, Timeline},
    link::{Dealing, Puzzle, Source},
    modes::{Mode, Start},
    progress::Date,
    puzzle::{Board, COLUMNS, Dealer, Difficulty, Position, Route, Seed, Size, Step},
};

/// The modes of the first release. The list is history, so it never grows.
const FIRST_MODES: [&str; 6] = ["match", "daily", "ten", "classic", "own", "own-classic"];
/// More than any run's stages or any line's steps.
const MAX_COUNT: usize = 100_000;

/// A game as it is stored: unchecked until [`Save::restore`] has replayed it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Save {
    version: u32,
    mode: String,
    /// The seed, a daily puzzle's date or a study's number.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) seed: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    difficulty: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    size_rows: Option<u32>,
    /// Missing for the first dealer.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealer: Option<u32>,
    /// The Adds that an own board starts with, where they are counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    adds: Option<u8>,
    cells: String,
    steps: Route,
    position: u32,
    attempt: Attempt,
    #[serde(skip_serializing_if = "Option::is_none")]
    shelved: Option<Attempt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    restarted_at: Option<u32>,
    /// Missing only where the first release wrote the save.
    #[serde(skip_serializing_if = "Option::is_none")]
    timeline: Option<Timeline>,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier_hints: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Finish>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<Run>,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier_help: Option<Help>,
    saved_at: u64,
    /// Only in a backup.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) lineage: Option<Lineage>,
}

impl Save {
    pub fn of(game: &Game, saved_at: u64) -> Self {
        let puzzle = game.puzzle();
        let (seed, variant, adds) = match puzzle.source() {
            Source::Dealt(it) => (it.seed.as_str().to_owned(), Some(it), None),
            Source::Daily(date, _) => (date.to_string(), None, None),
            Source::Seeded(seed) => (seed.as_str().to_owned(), None, None),
            Source::Numbered { number, .. } => (number.to_string(), None, None),
            Source::Typed { adds, .. } => (String::new(), None, *adds),
            Source::Fixed => (String::new(), None, None),
        };
        // A given board names its puzzle, even if it loses empty rows before play.
        let given = puzzle.given_board();
        Self {
            version: VERSION,
            mode: game.mode().code.to_owned(),
            seed,
            difficulty: variant.map_or("", |it| it.difficulty.code()).to_owned(),
            size_rows: variant.map(|it| it.size.rows() as u32),
            dealer: puzzle.dealing().and_then(|it| match it.dealer {
                Dealer::First => None,
                Dealer::Second => Some(2),
            }),
            adds,
            cells: given.as_ref().unwrap_or(game.history.start()).to_digits(),
            steps: Route(game.history.steps().to_vec()),
            position: game.history.position() as u32,
            attempt: game.attempt.clone(),
            shelved: game.shelved.clone(),
            restarted_at: game.restarted_at.map(|played| played as u32),
            timeline: Some(game.timeline.clone()),
            earlier_hints: Some(game.earlier_hints).filter(|&hints| hints > 0),
            best: game.best.clone(),
            run: Some(game.run).filter(|&run| run != Run::default()),
            earlier_help: game.earlier_help,
            saved_at,
            lineage: None,
        }
    }

    pub fn from_json(json: &str) -> Result<Self, Unreadable> {
        format::decode(json)
    }

    pub fn to_json(&self) -> String {
        format::encode(self)
    }

    /// When the game was last played, in Unix milliseconds.
    pub fn saved_at(&self) -> u64 {
        self.saved_at
    }

    pub fn has_steps(&self) -> bool {
        !self.steps.0.is_empty()
    }

    /// Replays the steps on the stored cells, never on a fresh deal.
    pub fn restore(&self) -> Result<Game, Unreadable> {
        format::check_version(self.version)?;
        let mode = self.mode().ok_or(Unreadable::Newer)?;
        let dealer = match self.dealer {
            None => Dealer::First,
            Some(2) => Dealer::Second,
            Some(0 | 1) => return Err(Unreadable::Damaged),
            Some(_) => return Err(Unreadable::Newer),
        };
        let game = self.puzzle(mode, dealer).and_then(|it| self.replay(it));
        game.filter(is_sound).ok_or(Unreadable::Damaged)
    }

    /// Changes with every action of the player's, but not with the clock, a merged best win, or a
    /// rewriting by an earlier release. It is stored, so the way to work it out never changes.
    pub(super) fn fingerprint(&self) -> u32 {
        let Self {
            attempt,
            steps,
            position,
            saved_at,
            ..
        } = self;
        let state = format!(
            "{} {} {steps} {position} {saved_at}",
            attempt.id, attempt.hints
        );
        format::fnv1a(&state)
    }

    pub(super) fn mode(&self) -> Option<&'static Mode> {
        Mode::of_code(&self.mode)
    }

    pub(super) fn first_release_can_play(&self) -> bool {
        FIRST_MODES.contains(&self.mode.as_str()) && self.dealer.is_none()
    }

    pub(super) fn is_by_first_release(&self) -> bool {
        self.timeline.is_none()
    }

    /// The steps that the player has taken, counting an earlier stage as a board of pairs.
    pub(super) fn effort(&self) -> u64 {
        let stages = self.run.map_or(0, |run| run.stage.saturating_sub(1));
        self.steps.0.len() as u64 + u64::from(stages) * Size::Rows4.cells() as u64 / 2
    }

    pub(super) fn holds_earlier_win(&self) -> bool {
        self.best.is_some() || (self.shelved.is_some() && self.ends_cleared())
    }

    /// Whether the line of steps wins. Without an Add, counting tells, which spares the replay.
    pub(super) fn ends_cleared(&self) -> bool {
        if self.steps.0.contains(&Step::Add) {
            return self.restore().is_ok_and(|game| game.history.ends_cleared());
        }
        self.cells.bytes().filter(|&cell| cell != b'0').count() == 2 * self.steps.0.len()
    }

    fn board(&self) -> Option<Board> {
        Board::from_digits(&self.cells, COLUMNS).ok()
    }

    fn puzzle(&self, mode: &'static Mode, dealer: Dealer) -> Option<Puzzle> {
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
                    dealer,
                })
            }
            Start::Daily => Source::Daily(Date::parse(&self.seed)?, dealer),
            Start::Fixed { .. } => Source::Fixed,
            Start::Typed => Source::Typed {
                board: self.board()?,
                adds: self.adds,
            },
            Start::Run | Start::Stream => Source::Seeded(Seed::new(&self.seed)?),
            Start::Numbered => Source::Numbered {
                number: self.seed.parse().ok()?,
                board: self.board()?,
            },
        };
        Puzzle::new(mode, source)
    }

    fn replay(&self, puzzle: Puzzle) -> Option<Game> {
        let start = match puzzle.given_board() {
            Some(start) => (start.to_digits() == self.cells).then_some(start)?,
            None => self.board()?,
        };
        let steps = self.steps.0.clone();
        let mut timeline = self.timeline.clone().unwrap_or_default();
        timeline.pace.truncate(steps.len());
        let origin = Position::new(puzzle.rules(), start);
        let restarted_at = self.restarted_at.map(|played| played as usize);
        Some(Game {
            restarted_at: restarted_at.filter(|&played| played <= steps.len()),
            history: History::of_steps(origin, steps, self.position as usize)?,
            puzzle,
            timeline,
            earlier_hints: self.earlier_hints.unwrap_or(0),
            best: self.best.clone(),
            run: self.run.unwrap_or_default(),
            earlier_help: self.earlier_help,
            attempt: self.attempt.clone(),
            shelved: self.shelved.clone(),
        })
    }
}

/// Whether play could have led to a game whose steps are legal.
fn is_sound(game: &Game) -> bool {
    let start = game.history.start();
    let fits_size = game.puzzle.dealing().is_none_or(|Dealing { size, .. }| {
        start.cells().len() == size.cells() && start.live_count() == size.cells()
    });
    let fits_mode = if game.mode().start == Start::Run {
        (1..MAX_COUNT).contains(&(game.run.stage as usize)) && game.best.is_none()
    } else {
        game.run == Run::default()
    };
    let is_a_win = |best: &Finish| {
        best.attempt.has_valid_id()
            && best.timeline.pace.len() <= best.route.0.len()
            && is_plausible(&best.timeline)
            && game.at_finish(best.clone()).is_some()
    };
    let can_be_judged = game
        .mode()
        .digit_limit()
        .is_none_or(|limit| start.live_count() <= limit);
    fits_size
        && fits_mode
        && can_be_judged
        && !start.is_cleared()
        && game.attempt.has_valid_id()
        && game.shelved.iter().all(Attempt::has_valid_id)
        && is_plausible(&game.timeline)
        && game.best.iter().all(is_a_win)
}

/// A mark may lie past the line's end, since a shorter line can replace the one that it was made on.
fn is_plausible(timeline: &Timeline) -> bool {
    let mut marks = timeline.hinted_at.iter().chain(&timeline.undone_at);
    marks.all(|&played| played < MAX_COUNT)
}
