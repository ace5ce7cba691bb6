//! What names a dealt board: seed, size and difficulty.

use super::COLUMNS;

/// A starting board's height. All are nine columns wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Rows4,
    Rows6,
    Rows8,
    Rows10,
}

impl Size {
    pub const ALL: [Self; 4] = [Self::Rows4, Self::Rows6, Self::Rows8, Self::Rows10];

    pub fn from_rows(rows: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.rows() == rows)
    }

    pub fn rows(self) -> usize {
        4 + 2 * self as usize
    }

    pub fn cells(self) -> usize {
        self.rows() * COLUMNS
    }

    /// As written in links and saves.
    pub const fn code(self) -> &'static str {
        ["9x4", "9x6", "9x8", "9x10"][self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.code() == code)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// As written in links and saves.
    pub const fn code(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.code() == code)
    }
}

/// A seed in its tidy form: 1 to 64 characters, each a lower-case ASCII letter, a digit, `-`, `_`
/// or anything outside ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    pub const MAX_CHARS: usize = 64;

    pub fn new(tidy: &str) -> Option<Self> {
        let allowed = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_') || !c.is_ascii();
        let length = tidy.chars().take(Self::MAX_CHARS + 1).count();
        ((1..=Self::MAX_CHARS).contains(&length) && tidy.chars().all(allowed))
            .then(|| Self(tidy.to_owned()))
    }

    /// Six characters that are hard to misread, and that spell no word.
    pub fn from_entropy(mut entropy: u64) -> Self {
        const ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
        let base = ALPHABET.len() as u64;
        let mut next = || {
            let symbol = ALPHABET[(entropy % base) as usize];
            entropy /= base;
            char::from(symbol)
        };
        Self((0..6).map(|_| next()).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
