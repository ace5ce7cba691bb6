//! How a board lies on the screen: its orientation, where its cells are, and where the arrows lead.

mod board_layout;
mod creases;
pub mod cursor;
mod geometry;
mod grid;
mod touches;

pub use board_layout::BoardLayout;
pub use creases::{Creases, Crossing};
pub use geometry::{CREASE_PX, Geometry, Point, Rect};
pub use grid::{Grid, Orientation, Viewport, orientation, trace};
pub(crate) use touches::{Contact, Gesture, Touches};
