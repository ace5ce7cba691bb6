use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The families are {1,9} {2,8} {3,7} {4,6} and {5}.
    pub const FAMILIES: usize = 5;

    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|_| value <= 9).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// From 0 to 4. Two digits are equal or sum to ten exactly when they share a family.
    pub fn family(self) -> usize {
        usize::from(self.get().min(10 - self.get()) - 1)
    }

    pub fn as_char(self) -> char {
        char::from(b'0' + self.get())
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit is from 1 to 9")
    }
}
