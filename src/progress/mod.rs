//! Results, records, achievements and streaks. This layer knows no game's rules.
//!
//! A game declares itself as a [`Game`] and publishes one [`Report`] for each attempt. Nothing else
//! is stored: a [`Summary`] and a win's [`Rewards`] are worked out from the reports, in any order.

mod achievements;
mod calendar;
mod date;
mod game;
mod ledger;
mod line;
mod report;
mod rewards;
mod signal;
mod stats;
mod summary;

pub use achievements::Achievement;
pub use calendar::{Calendar, Day, Streak};
pub use date::Date;
pub use game::{Game, Goal, Requirement};
pub use ledger::Marks;
pub use line::LineError;
pub use report::{Report, Win};
pub use rewards::{NewRecord, Record, Rewards};
pub use signal::{Signal, Signals};
pub use stats::{RecentTime, Stats};
pub use summary::{RecentAttempt, Summary};
