/// A fact that a game can state about a win. Only the game knows what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(u32);

impl Signal {
    /// The number, below 32, is stored with results, so it keeps its meaning for ever.
    pub const fn new(number: u8) -> Self {
        assert!(number < 32);
        Self(1 << number)
    }
}

/// A set of signals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signals(pub(super) u32);

impl Signals {
    pub const NONE: Self = Self(0);

    #[must_use]
    pub const fn with(self, signal: Signal) -> Self {
        Self(self.0 | signal.0)
    }

    #[must_use]
    pub const fn with_if(self, signal: Signal, holds: bool) -> Self {
        if holds { self.with(signal) } else { self }
    }

    pub const fn contains(self, signal: Signal) -> bool {
        self.0 & signal.0 != 0
    }
}
