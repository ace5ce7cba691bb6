use crate::progress::Date;

/// What the platform knows at the instant of an action. The plain layers read no clock themselves.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// A clock that never jumps, for durations.
    pub steady_ms: u64,
    pub unix_ms: u64,
    /// The player's local date.
    pub today: Date,
    /// Fresh random bits, for new seeds and attempt ids.
    pub entropy: u64,
}

impl Now {
    pub fn unix_seconds(self) -> u32 {
        u32::try_from(self.unix_ms / 1000).unwrap_or(u32::MAX)
    }
}
