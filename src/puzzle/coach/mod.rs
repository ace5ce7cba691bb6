//! Says why a pair is good or bad, and finds the move that lost a game. `docs/coach.md` has the proofs.
//!
//! To *win* is here to clear the board with no Add. Like the solver, the coach takes moves to commute:
//! its `Rules` are those that [`Ruleset::commuting`](super::Ruleset::commuting) gives.
//!
//! The page links [`best_hint`], [`reason_for`] and [`refute`]. The rest needs the full search, and is for the worker.

mod advice;
mod continuation;
mod family;
mod flaw;
mod judge;
mod loss;
mod reason;
mod refute;
mod rescue;
mod review;
mod trap;

pub use super::solve::adds_cannot_help;
pub use advice::{Advice, WayBack, advise};
pub use flaw::Flaw;
pub use judge::{Judgement, judge};
pub use loss::{Fault, Loss, Ruling};
pub use reason::{Reason, best_hint, reason_for};
pub use refute::{Refutation, refute};
pub use review::{Mistake, Review, review};
pub use trap::{Traps, find_trap};

pub(crate) use family::alone;
pub(crate) use refute::refute_knowing;
pub(crate) use rescue::{Rescue, in_the_way};
pub(crate) use trap::by_temptation;
