//! The board that was shown before the app arrived.

/// The cells that the player tapped on it, in order.
pub fn early_taps() -> Vec<usize> {
    Vec::new()
}
