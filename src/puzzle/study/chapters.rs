//! The numbered studies: six chapters of ten, each on one idea.

use std::ops::Range;

use super::{MAX_DIGITS, MIN_DIGITS};
use crate::puzzle::{
    Board, COLUMNS, Digit, Line, Pair, Refusal, Rules, can_match,
    coach::{Flaw, Mistake},
    solve::pairs_before_add,
};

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

    /// The chapter that teaches a player to avoid a mistake made on `before`. Two chapters are
    /// about where digits stand, which the flaw alone does not say.
    pub fn of_mistake(rules: Rules, before: &Board, mistake: &Mistake) -> Self {
        let flaw = mistake.refutation.flaw;
        let stranded = match flaw {
            Flaw::LastPartner { cell, .. } => vec![cell],
            Flaw::Parted { last_two } => last_two.cells().into(),
            _ => Vec::new(),
        };
        if misses_a_wrap(rules, before, mistake) {
            Self::Wrap
        } else if stranded
            .iter()
            .any(|&it| parts_a_last_two(rules, before, it))
        {
            Self::Blocker
        } else {
            Self::of_flaw(&flaw)
        }
    }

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

    /// The numbers of the chapter's studies.
    pub fn studies(self) -> Range<usize> {
        self.first_study()..self.first_study() + CHAPTER_LENGTH
    }

    /// The number of the chapter's first study.
    pub fn first_study(self) -> usize {
        self as usize * CHAPTER_LENGTH + 1
    }
}

/// Whether the win gives one of the two digits a partner that was in sight round a row's end.
fn misses_a_wrap(rules: Rules, before: &Board, mistake: &Mistake) -> bool {
    let wraps = |pair: Pair| {
        let [first, second] = pair.cells();
        first / before.columns() != second / before.columns()
            && can_match(rules, before, first, second) == Ok(Line::Reading)
    };
    let taken = mistake.pair.cells();
    let is_rival = |pair: &Pair| pair.cells().iter().any(|it| taken.contains(it));
    let mut rivals = pairs_before_add(&mistake.route.0).filter(is_rival);
    !wraps(mistake.pair) && rivals.any(wraps)
}

fn parts_a_last_two(rules: Rules, board: &Board, blocker: usize) -> bool {
    (0..Digit::FAMILIES).any(|family| {
        let is_member = |&cell: &usize| board.digit(cell).map(Digit::family) == Some(family);
        let members: Vec<_> = board.live().filter(is_member).collect();
        matches!(members[..], [first, second]
            if can_match(rules, board, first, second) == Err(Refusal::Blocked(blocker)))
    })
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
