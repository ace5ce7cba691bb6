//! Stages: the game whose empty rows go and whose Adds are counted. `docs/stages.md` has more.
//!
//! The page links the scoring, the dealer and the solver's answer types. Only the worker calls
//! [`solve`] and [`check`], so the search is downloaded with the worker and not before.

mod deal;
mod packed;
mod points;
mod solve;

pub use deal::deal_stage;
pub use points::points;
pub use solve::{Outcome, Progress, Proof, check, solve};
