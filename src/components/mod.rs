//! The interface. Components draw the stores' signals, and call their methods.

mod app;
mod awake;
mod bar;
mod board;
mod boss;
mod challenge;
mod coach;
mod controls;
mod daily_mark;
mod day;
mod dialogs;
mod editor;
mod home;
mod keyboard;
mod names;
mod result;
mod status;
#[cfg(test)]
mod tests;
mod training;
mod widgets;

pub use app::start;
