//! Vibration.
