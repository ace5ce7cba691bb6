//! What names a puzzle: all that its link holds, and the key of its save.

use std::fmt::Write;

use crate::progress::Date;
use crate::puzzle::{Board, COLUMNS, Difficulty, Route, Rules, Seed, Size};

/// The fewest moves that clear Classic 1–19.
pub const CLASSIC_PAR: u32 = 34;

/// Tom Nick's route, from "Finding the optimal solution for the numbers game".
const CLASSIC_PAR_ROUTE: &str = "0-9 8-17 10-11 7-12 25-26 add 20-29 19-21 24-27 33-42 32-34 add \
    43-44 41-45 23-50 22-28 18-30 3-39 16-31 13-40 6-14 15-35 5-36 4-37 56-65 55-57 46-64 49-51 \
    54-58 53-59 52-60 48-61 47-62 38-63 2-66 1-67";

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Dealt {
        seed: Seed,
        size: Size,
        difficulty: Difficulty,
    },
    Daily(Date),
    Ten,
    Classic,
    Own {
        board: Board,
        classic: bool,
    },
}

impl PuzzleId {
    pub fn rules(&self) -> Rules {
        match self {
            Self::Ten => Rules::TEN,
            Self::Classic | Self::Own { classic: true, .. } => Rules::CLASSIC,
            Self::Dealt { .. } | Self::Daily(_) | Self::Own { .. } => Rules::MATCH,
        }
    }

    /// The clean link, with its `?`, exactly as a browser's `location.search` gives it back.
    pub fn query(&self) -> String {
        match self {
            Self::Dealt {
                seed,
                size,
                difficulty,
            } => format!(
                "?seed={}&size={}&difficulty={}",
                percent_encode(seed),
                size.code(),
                difficulty.code()
            ),
            Self::Daily(date) => format!("?daily={date}"),
            Self::Ten => "?mode=ten".to_owned(),
            Self::Classic => "?mode=classic".to_owned(),
            Self::Own { board, classic } => {
                let mode = if *classic { "&mode=classic" } else { "" };
                format!("?board={}{mode}", board.to_digits())
            }
        }
    }

    /// What to ask the dealer for, if the board is dealt.
    pub fn dealing(&self) -> Option<(Seed, Size, Difficulty)> {
        match self {
            Self::Dealt {
                seed,
                size,
                difficulty,
            } => Some((seed.clone(), *size, *difficulty)),
            Self::Daily(date) => {
                let (size, difficulty) = DAILY_VARIANTS[date.weekday()];
                // A random seed has no hyphen, so it is never a day's.
                Some((Seed::new(&format!("daily-{date}"))?, size, difficulty))
            }
            Self::Ten | Self::Classic | Self::Own { .. } => None,
        }
    }

    /// The starting board, if it is not dealt.
    pub fn fixed_start(&self) -> Option<Board> {
        match self {
            Self::Ten => Board::from_digits("191928", 3).ok(),
            Self::Classic => Board::from_digits("123456789111213141516171819", COLUMNS).ok(),
            Self::Own { board, .. } => Some(board.clone()),
            Self::Dealt { .. } | Self::Daily(_) => None,
        }
    }

    /// A shortest winning route, where one is published.
    pub fn par_route(&self) -> Option<Route> {
        match self {
            Self::Classic => CLASSIC_PAR_ROUTE.parse().ok(),
            _ => None,
        }
    }
}

/// A seed's ASCII characters are all safe in a query.
fn percent_encode(seed: &Seed) -> String {
    let mut encoded = String::new();
    for byte in seed.as_str().bytes() {
        if byte.is_ascii() {
            encoded.push(char::from(byte));
        } else {
            // Writing to a string cannot fail.
            let _ = write!(encoded, "%{byte:X}");
        }
    }
    encoded
}
