//! The board, and the room that it is fitted to.

mod cell;
mod grid;
mod room;
mod trail;

#[cfg(test)]
pub use cell::Cell;
pub use grid::Board;
pub use room::Room;
