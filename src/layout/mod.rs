//! How a board lies on the screen: its orientation, the size of its cells, and where the arrows lead.

mod board_layout;
pub mod cursor;
mod grid;

pub use board_layout::BoardLayout;
pub use grid::{Grid, Orientation, Viewport, orientation, trace};
