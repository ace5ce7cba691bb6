//! The board that `public/first-board.js` showed before the app arrived.

use super::dom;

/// The cells that the player tapped on it, in order.
pub fn early_taps() -> Vec<usize> {
    let taps = dom::find("#frame [data-taps]").and_then(|board| board.get_attribute("data-taps"));
    let taps = taps.unwrap_or_default();
    taps.split(' ').filter_map(|it| it.parse().ok()).collect()
}
