//! The board, and the room that it is fitted to.

mod cell;
mod cues;
mod drawing;
mod focusing;
mod gesture;
mod grid;
mod guides;
mod layers;
mod motion;
mod room;
mod shapes;
mod suggestion;
mod turning;

#[cfg(test)]
pub use cell::Cell;
pub use room::Room;
pub use shapes::{Rings, Shapes};
pub use turning::TurnButton;
