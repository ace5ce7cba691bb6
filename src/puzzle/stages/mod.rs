//! Stages: the game whose empty rows go and whose Adds are counted. `docs/stages.md` has more.
//!
//! The page links the scoring, the dealer and the solver's answer types. Only the worker calls
//! the functions that search, so they are downloaded with the worker and not before.

mod deal;
pub(crate) mod facts;
pub(crate) mod origins;
mod packed;
mod points;
mod review;
mod solve;

pub use deal::deal_stage;
pub use points::points;
pub(crate) use review::allowing;
pub use review::{StageReview, find_trap, judge, review};
pub use solve::{Outcome, Progress, Proof, check, fewest_adds, solve};
