/// A fact that a game can state about a win. Only the game knows what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat(u32);

impl Feat {
    /// The number, below 32, is stored with results, so it keeps its meaning for ever.
    pub const fn new(number: u8) -> Self {
        assert!(number < 32);
        Self(1 << number)
    }
}

/// A set of feats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats(pub(super) u32);

impl Feats {
    pub const NONE: Self = Self(0);

    #[must_use]
    pub const fn with(self, feat: Feat) -> Self {
        Self(self.0 | feat.0)
    }

    #[must_use]
    pub const fn with_if(self, feat: Feat, holds: bool) -> Self {
        if holds { self.with(feat) } else { self }
    }

    pub const fn contains(self, feat: Feat) -> bool {
        self.0 & feat.0 != 0
    }
}
