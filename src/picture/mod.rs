//! Reads a nine-column board from a picture of any app; see `docs/pictures.md`.

mod reading;

pub use reading::{Area, Cell, MAX_BYTES, MAX_PIXELS, Reading, Refusal, reading_size};
