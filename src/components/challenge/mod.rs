//! A result to beat: while it is raced, and beside the player's own.

mod bar;
mod comparison;
mod route;

pub use bar::RivalBar;
pub use comparison::Comparison;
