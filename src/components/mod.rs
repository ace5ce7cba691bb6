//! The interface. Components draw the store's signals and send it actions.

mod actions;
mod app;
mod aside;
mod board;
mod boss;
mod cell;
mod counters;
mod dialogs;
mod header;
mod icon;
mod keyboard;
mod message;
mod names;
mod notices;
mod result;
mod selectors;
mod trail;
mod widgets;
mod wording;

pub use app::start;
