//! Synthesised notes.
