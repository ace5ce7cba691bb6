//! The numbered studies: six chapters of ten, each on one idea.

use super::{MAX_DIGITS, MIN_DIGITS};
use crate::puzzle::{Board, COLUMNS, coach::Flaw};

pub const CHAPTER_LENGTH: usize = 10;

/// Studies are numbered from 1 to this.
pub const STUDY_COUNT: usize = Idea::ALL.len() * CHAPTER_LENGTH;

/// What a chapter teaches. Every losing pair at the start of its studies goes against that idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// A digit can reach few partners, and a careless pair takes the last.
    LonelyDigit,
    /// Two families can each stand in the other's way.
    CrossedFamilies,
    /// The last two of a family must be able to meet.
    LastTwo,
    /// A digit that parts the last two of another family must go first.
    Blocker,
    /// The pair that wins may run round a row's end.
    Wrap,
    /// A digit must be kept for one partner, which may be out of sight.
    LookAhead,
}

impl Idea {
    /// In the order of the chapters.
    pub const ALL: [Self; 6] = [
        Self::LonelyDigit,
        Self::CrossedFamilies,
        Self::LastTwo,
        Self::Blocker,
        Self::Wrap,
        Self::LookAhead,
    ];

    /// The chapter that teaches a player to avoid this flaw. A flaw names no line, so it is never
    /// [`Idea::Wrap`].
    pub fn of_flaw(flaw: &Flaw) -> Self {
        match flaw {
            Flaw::LastPartner { .. } | Flaw::Rivals { .. } => Self::LonelyDigit,
            Flaw::Parted { .. } => Self::LastTwo,
            Flaw::Crossed { .. } | Flaw::Tangled { .. } => Self::CrossedFamilies,
            Flaw::WalledIn { .. } => Self::Blocker,
            Flaw::Needed { .. } | Flaw::NeededByEither { .. } | Flaw::DeadEnd => Self::LookAhead,
        }
    }

    /// `None` unless `number` is from 1 to [`STUDY_COUNT`].
    pub fn of_study(number: usize) -> Option<Self> {
        let chapter = number.checked_sub(1)? / CHAPTER_LENGTH;
        Self::ALL.get(chapter).copied()
    }

    /// The number of the chapter's first study.
    pub fn first_study(self) -> usize {
        self as usize * CHAPTER_LENGTH + 1
    }
}

/// Reads `public/studies.txt`: a line of digits for each study, in order. `None` unless all are there.
pub fn parse_studies(text: &str) -> Option<Vec<Board>> {
    let study = |line| {
        let board = Board::from_digits(line, COLUMNS).ok()?;
        let is_small = (MIN_DIGITS..=MAX_DIGITS).contains(&board.live_count());
        is_small.then_some(board)
    };
    let studies: Vec<_> = (text.split_ascii_whitespace().map(study)).collect::<Option<_>>()?;
    (studies.len() == STUDY_COUNT).then_some(studies)
}
