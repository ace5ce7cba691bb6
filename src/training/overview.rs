//! The first screen of the statistics.

use super::{Chapters, Form, RatingHistory, Weakness};
use crate::{
    modes::records,
    progress::{Calendar, Date, Report, Streak},
    saves::Mistake,
};

/// The rating is drawn over this many tries at most, and over no fewer than the second.
const RATING_TRIES: usize = 50;
const FEWEST_RATING_TRIES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub has_results: bool,
    /// With too few games, how many are missing.
    pub form: Result<Form, usize>,
    /// `None` before the first try in the stream.
    pub rating: Option<u32>,
    /// The latest ratings, oldest first. With too few tries, how many are missing.
    pub ratings: Result<Vec<u32>, usize>,
    pub streak: Streak,
    pub practice: Practice,
}

/// The one thing to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    /// The idea behind most mistakes, and the study of its chapter to begin with.
    Weakness(Weakness, usize),
    /// No mistake has been reviewed, and this study is the next.
    Study(usize),
    Stream,
}

impl Overview {
    pub fn of(reports: Vec<Report>, mistakes: &[Mistake], today: Date) -> Self {
        let (chapters, history) = (Chapters::of(&reports), RatingHistory::of(&reports));
        let practice = match Weakness::greatest(mistakes) {
            Some(weakness) => Practice::Weakness(weakness, chapters.practice_for(weakness.idea)),
            None => chapters.next().map_or(Practice::Stream, Practice::Study),
        };
        Self {
            has_results: !reports.is_empty(),
            form: Form::of(&reports),
            rating: history.points(),
            ratings: match history.tries() {
                tries @ ..FEWEST_RATING_TRIES => Err(FEWEST_RATING_TRIES - tries),
                _ => Ok(history.latest(RATING_TRIES)),
            },
            streak: Calendar::of_reports(records::all(), reports).streak(today),
            practice,
        }
    }
}
