//! The controls round the board.

mod actions;
mod coach_actions;
mod counters;
mod selectors;
mod setup;
mod tabs;
mod tools;

pub use actions::Actions;
pub use counters::Counters;
pub use selectors::{DifficultySelector, SizeSelector};
pub use setup::Setup;
pub use tabs::ModeTabs;
pub use tools::{MoreTools, Tools};
