//! Small pieces that every screen uses.

mod button;
mod choices;
mod icon;
mod link;
mod parts;
mod show;

pub use button::{Button, DialogButton};
pub use choices::Choices;
pub use icon::{Glyph, Icon};
pub use link::PuzzleLink;
pub use parts::{Figure, Section, StarRow};
pub use show::{Show, reactive};
