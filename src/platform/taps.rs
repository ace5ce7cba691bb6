//! Double taps.
