//! The board that `public/first-board.js` showed before the app arrived.

use super::dom;

/// What it was dealt, as `Puzzle::read_deal` takes it.
pub fn deal() -> Option<String> {
    attribute("data-deal")
}

/// The cells that the player tapped on it, in order.
pub fn early_taps() -> Vec<usize> {
    let taps = attribute("data-taps").unwrap_or_default();
    taps.split(' ').filter_map(|it| it.parse().ok()).collect()
}

fn attribute(name: &str) -> Option<String> {
    dom::find("#frame .board")?.get_attribute(name)
}
