//! Results, records, achievements and streaks. This layer knows no game's rules.

mod date;

pub use date::Date;
