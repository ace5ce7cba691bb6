//! One game in play.
//!
//! A [`Play`] is a game with a selection and a cursor. The [`Session`] adds the clock and the
//! solver's advice, and keeps the game in step with what is saved.

mod adviser;
mod cells;
mod demo;
mod feedback;
mod input;
mod session;

pub use adviser::Inquiry;
pub use cells::{CellView, cell_views};
pub use demo::{Demo, DemoKind, LESSONS, Lesson};
pub use feedback::{Feedback, Hint, Pairing, Verdict};
pub use input::{Input, Play};
pub use session::Session;
