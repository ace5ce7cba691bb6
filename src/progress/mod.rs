//! Results, records, achievements and streaks. This layer knows no game's rules.
//!
//! A game declares itself as a [`RecordSpec`] and publishes one [`Report`] for each attempt. Nothing else
//! is stored: a [`Summary`] and a win's [`Rewards`] are worked out from the reports, in any order.

mod achievements;
mod calendar;
mod date;
mod feat;
mod finishes;
mod first_try;
mod ledger;
mod line;
mod report;
mod rewards;
mod spec;
mod stats;
mod summary;

pub use achievements::Achievement;
pub use calendar::{Calendar, Day, Streak};
pub use date::Date;
pub use feat::{Feat, Feats};
pub(crate) use first_try::FirstTry;
pub use ledger::Marks;
pub use line::LineError;
pub use report::{Report, Win};
pub use rewards::{NewRecord, Record, Rewards};
pub use spec::{Goal, RecordSpec, Requirement};
pub use stats::{RecentTime, Stats};
pub use summary::{RecentAttempt, Summary};

#[deprecated = "renamed to `RecordSpec`"]
pub type Game = RecordSpec;
#[deprecated = "renamed to `Feat`"]
pub type Signal = Feat;
#[deprecated = "renamed to `Feats`"]
pub type Signals = Feats;
