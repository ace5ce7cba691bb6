//! The controls round the board.

mod actions;
mod coach_actions;
mod selectors;
mod setup;
mod stepping;
mod tools;

pub use actions::{Actions, AddNumbers};
pub use selectors::{DifficultySelector, SizeSelector};
pub use setup::Setup;
pub use stepping::{BackToGame, StepBack, StepForward};
pub use tools::{More, Tools};
