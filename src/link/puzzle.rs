//! A puzzle's identity: all that its link holds, and the key of its save.

use crate::{
    modes::{self, Aim, Mode, Start},
    progress::Date,
    puzzle::{Adding, Board, Deal, Dealer, Difficulty, Position, Route, Ruleset, Seed, Size},
    puzzle::{stages, study},
};

/// Monday first. Daily links rest on this table, so it never changes.
const DAILY_VARIANTS: [(Size, Difficulty); 7] = [
    (Size::Rows4, Difficulty::Easy),
    (Size::Rows6, Difficulty::Easy),
    (Size::Rows6, Difficulty::Medium),
    (Size::Rows8, Difficulty::Medium),
    (Size::Rows8, Difficulty::Hard),
    (Size::Rows8, Difficulty::Expert),
    (Size::Rows10, Difficulty::Expert),
];

/// From this day on, the game leads to the second dealer's daily puzzles.
const SECOND_DEALERS_FIRST_DAY: (i32, u8, u8) = (2027, 1, 4);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    mode: &'static Mode,
    source: Source,
}

/// What picks one starting board among those of a mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Dealt(Dealing),
    Daily(Date, Dealer),
    /// The mode has only one.
    Fixed,
    /// `adds` is how many are left, where they are counted.
    Typed {
        board: Board,
        adds: Option<u8>,
    },
    /// A run of stages, or a study of the stream.
    Seeded(Seed),
    /// A study, from 1. Its link holds only the number.
    Numbered {
        number: usize,
        board: Board,
    },
}

/// What a Number Match board is dealt from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealing {
    pub seed: Seed,
    pub size: Size,
    pub difficulty: Difficulty,
    pub dealer: Dealer,
}

impl Dealing {
    /// A new game's.
    pub fn random(entropy: u64, size: Size, difficulty: Difficulty) -> Self {
        Self {
            seed: Seed::from_entropy(entropy),
            size,
            difficulty,
            dealer: Dealer::Second,
        }
    }

    fn of_day(date: Date, dealer: Dealer) -> Self {
        let (size, difficulty) = DAILY_VARIANTS[date.weekday()];
        Self {
            // A random seed has no hyphen, so it is never a day's.
            seed: Seed::new(&format!("daily-{date}")).expect("a date is a tidy seed"),
            size,
            difficulty,
            dealer,
        }
    }

    pub fn deal(&self) -> Deal {
        self.dealer.deal(&self.seed, self.size, self.difficulty)
    }
}

impl Puzzle {
    /// `None` unless the mode starts from such a source.
    pub fn new(mode: &'static Mode, source: Source) -> Option<Self> {
        let fits = match (mode.start, &source) {
            (Start::Dealt, Source::Dealt(_))
            | (Start::Daily, Source::Daily(..))
            | (Start::Fixed { .. }, Source::Fixed)
            | (Start::Run | Start::Stream, Source::Seeded(_)) => true,
            (Start::Typed, Source::Typed { board, adds }) => {
                let adds_fit = match mode.rules.adding {
                    Adding::Counted(most) => adds.is_some_and(|adds| adds <= most),
                    Adding::Never | Adding::WhenStuck => adds.is_none(),
                };
                adds_fit && is_playable(mode, board)
            }
            (Start::Numbered, Source::Numbered { number, board }) => {
                (1..=study::STUDY_COUNT).contains(number) && is_playable(mode, board)
            }
            _ => false,
        };
        fits.then_some(Self { mode, source })
    }

    /// For a source that is known to suit the mode.
    pub(crate) fn unchecked(mode: &'static Mode, source: Source) -> Self {
        Self { mode, source }
    }

    pub fn dealt(dealing: Dealing) -> Self {
        Self {
            mode: &modes::MATCH,
            source: Source::Dealt(dealing),
        }
    }

    /// The puzzle that the game leads to for a date.
    pub fn daily(date: Date) -> Self {
        let is_late = (date.year(), date.month(), date.day()) >= SECOND_DEALERS_FIRST_DAY;
        let dealer = if is_late {
            Dealer::Second
        } else {
            Dealer::First
        };
        Self {
            mode: &modes::DAILY,
            source: Source::Daily(date, dealer),
        }
    }

    /// `adds` counts only where the mode counts Adds, and there `None` means all of them.
    pub fn typed(mode: &'static Mode, board: Board, adds: Option<u8>) -> Option<Self> {
        let adds = match mode.rules.adding {
            Adding::Counted(most) => adds.or(Some(most)),
            Adding::Never | Adding::WhenStuck => None,
        };
        Self::new(mode, Source::Typed { board, adds })
    }

    /// The own board that goes on from `position`, if one can be played by its rules.
    pub fn from_position(position: &Position) -> Option<Self> {
        let rules = position.rules();
        let plays_alike = |mode: &&Mode| {
            mode.shares_tab_with(&modes::OWN)
                && (mode.rules.pairing, mode.rules.rows_go) == (rules.pairing, rules.rows_go)
        };
        let mode = modes::ALL.into_iter().find(plays_alike)?;
        Self::typed(mode, position.board().clone(), position.adds_left())
    }

    pub fn mode(&self) -> &'static Mode {
        self.mode
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn rules(&self) -> Ruleset {
        match self.source {
            Source::Typed {
                adds: Some(adds), ..
            } => Ruleset {
                adding: Adding::Counted(adds),
                ..self.mode.rules
            },
            _ => self.mode.rules,
        }
    }

    /// What to ask the dealer for, if this is a dealt Number Match board or a daily one.
    pub fn dealing(&self) -> Option<Dealing> {
        match &self.source {
            Source::Dealt(dealing) => Some(dealing.clone()),
            Source::Daily(date, dealer) => Some(Dealing::of_day(*date, *dealer)),
            _ => None,
        }
    }

    pub fn date(&self) -> Option<Date> {
        match self.source {
            Source::Daily(date, _) => Some(date),
            _ => None,
        }
    }

    /// The starting board, where it takes no dealing.
    pub fn given_board(&self) -> Option<Board> {
        match (self.mode.start, &self.source) {
            (Start::Fixed { cells, columns }, _) => Board::from_digits(cells, columns).ok(),
            (_, Source::Typed { board, .. } | Source::Numbered { board, .. }) => {
                Some(board.clone())
            }
            _ => None,
        }
    }

    /// The starting board, and the route that comes with it, which is empty if none does.
    /// Only a run has more than one `stage`.
    pub fn deal(&self, stage: u32) -> Deal {
        match (&self.source, self.dealing()) {
            (_, Some(dealing)) => dealing.deal(),
            (Source::Seeded(seed), _) if self.mode.start == Start::Run => {
                stages::deal_stage(seed, stage)
            }
            (Source::Seeded(seed), _) => study::stream_study(seed),
            _ => Deal {
                board: self.given_board().expect("a board is dealt or given"),
                route: self.par_route().unwrap_or_default(),
            },
        }
    }

    fn par_route(&self) -> Option<Route> {
        match self.mode.aim? {
            Aim::Par { route, .. } => route.parse().ok(),
            Aim::NoAdd => None,
        }
    }

    /// The clean link, with its `?`, exactly as a browser's `location.search` gives it back.
    pub fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::for_suffix("?".to_owned(), 1);
        let mode = self.mode.link_code;
        match &self.source {
            Source::Dealt(dealing) => {
                if mode != modes::MATCH.link_code {
                    query.append_pair("mode", mode);
                }
                query
                    .append_pair("seed", dealing.seed.as_str())
                    .append_pair("size", dealing.size.code())
                    .append_pair("difficulty", dealing.difficulty.code());
            }
            Source::Daily(date, _) => _ = query.append_pair("daily", &date.to_string()),
            Source::Fixed => _ = query.append_pair("mode", mode),
            Source::Typed { board, adds } => {
                query.append_pair("board", &board.to_digits());
                if mode != modes::MATCH.link_code {
                    query.append_pair("mode", mode);
                }
                if let Some(adds) = adds {
                    query.append_pair("adds", &adds.to_string());
                }
            }
            Source::Seeded(seed) => {
                query
                    .append_pair("mode", mode)
                    .append_pair("seed", seed.as_str());
            }
            Source::Numbered { number, .. } => _ = query.append_pair("study", &number.to_string()),
        }
        if self.dealing().is_some_and(|it| it.dealer == Dealer::Second) {
            query.append_pair("v", "2");
        }
        query.finish()
    }
}

/// Only a small board can have each of its pairs judged at once.
fn is_playable(mode: &Mode, board: &Board) -> bool {
    !board.is_cleared()
        && mode
            .digit_limit()
            .is_none_or(|limit| board.live_count() <= limit)
}
