//! Today's run: the run of Stages whose seed is the date.

use super::{Puzzle, Source};
use crate::{
    modes::{self, Start},
    progress::Date,
    puzzle::Seed,
};

impl Puzzle {
    pub fn run_of_day(date: Date) -> Self {
        let seed = Seed::new(&date.to_string()).expect("a date is a tidy seed");
        Self::unchecked(&modes::STAGES, Source::Seeded(seed))
    }

    /// The day whose run this is.
    pub fn run_date(&self) -> Option<Date> {
        let (Start::Run, Source::Seeded(seed)) = (self.mode().start, self.source()) else {
            return None;
        };
        Date::parse(seed.as_str()).filter(|&date| *self == Self::run_of_day(date))
    }
}
