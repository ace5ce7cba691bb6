//! One game in play.
//!
//! A [`Play`] is a game with a selection and a cursor. The [`Session`] adds the clock and the
//! solver's advice, and keeps the game in step with what is saved.

mod adviser;
mod cells;
mod demo;
pub(crate) mod editor;
mod explanation;
mod feedback;
mod illustration;
mod input;
mod lessons;
mod opening;
mod outcome;
mod prospect;
mod remark;
mod review;
mod session;
mod showing;
mod status;
mod tip;

pub use adviser::Par;
pub use cells::{CellState, cell_states};
pub use demo::{Demo, DemoKind};
pub use explanation::{Role, Sentence, Shape, Value};
pub use feedback::{Feedback, Hint, Pairing, Verdict};
pub(crate) use illustration::Illustration;
pub use input::{Clearing, Input, Play};
pub use lessons::{Course, LESSONS, Lesson, TUTORIAL};
pub use opening::{Destination, next_level, repeated_mistake, solved_studies};
pub use outcome::Outcome;
pub(crate) use prospect::{Prospect, Setback};
pub use remark::{Offer, Remark, Unavailable};
pub use review::{Replay, ReviewLine, ReviewPage, ReviewStatus, Standing, StripStep};
pub use session::Session;
pub(crate) use session::{Scene, Screen, Solution};
pub use status::{GameStatus, Message, Tally};
