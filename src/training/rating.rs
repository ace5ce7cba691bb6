//! The player's Glicko rating in the stream, where each first try is a game against the study.

use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use super::is_solved_cleanly;
use crate::{
    game::Game,
    link::Source,
    modes::records,
    progress::{FirstTry, Report},
    puzzle::{
        Seed,
        study::{STREAM_LEVELS, stream_level},
    },
};

/// The rating of a study at each level of the stream, from how the model players do on it.
/// The audit measures these.
pub const LEVEL_RATINGS: [u32; STREAM_LEVELS as usize] =
    [900, 1020, 1130, 1270, 1280, 1380, 1430, 1510];

/// How far the studies of one level lie from its rating.
const STUDY_DEVIATION: f64 = 100.0;

/// A newcomer is given the first level, and moves quickly until their strength is known.
const START: GlickoRating = GlickoRating {
    rating: 1000.0,
    deviation: 200.0,
};

/// The doubt that is added before each try, so that the rating follows a player who improves.
const DRIFT: GlickoConfig = GlickoConfig { c: 15.0 };

/// A player this far above a study solves it two times in three.
const LEAD: f64 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(GlickoRating);

impl Default for Rating {
    fn default() -> Self {
        Self(START)
    }
}

impl Rating {
    pub fn points(self) -> u32 {
        self.0.rating.round() as u32
    }

    /// The rating after a first try at the seed's study.
    #[must_use]
    pub fn after(self, seed: &Seed, is_success: bool) -> Self {
        let study = GlickoRating {
            rating: LEVEL_RATINGS[stream_level(seed) as usize - 1].into(),
            deviation: STUDY_DEVIATION,
        };
        let outcome = if is_success {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        Self(glicko(&self.0, &study, &outcome, &DRIFT).0)
    }

    /// The level at which the chance of a success is nearest to two in three.
    pub fn level(self) -> u32 {
        let aim = self.0.rating - LEAD;
        let is_past_midpoint = |two: &&[u32]| aim > two[0].midpoint(two[1]).into();
        1 + LEVEL_RATINGS.windows(2).filter(is_past_midpoint).count() as u32
    }
}

/// The rating after each first try in the stream.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RatingHistory(Vec<(Seed, Rating)>);

/// What a study of the stream shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rating: u32,
    /// What this study did to the rating, once its first try is decided.
    pub change: Option<i32>,
}

impl RatingHistory {
    /// Takes the results of any games, in any order.
    pub fn of(reports: &[Report]) -> Self {
        let mut rating = Rating::default();
        let rate = |first_try: FirstTry| {
            let seed = Seed::new(&first_try.puzzle)?;
            rating = rating.after(&seed, first_try.is_success);
            Some((seed, rating))
        };
        let tries = FirstTry::all(records::STUDY_STREAM, reports, is_solved_cleanly);
        Self(tries.into_iter().filter_map(rate).collect())
    }

    /// How many first tries it rests on.
    pub fn tries(&self) -> usize {
        self.0.len()
    }

    pub fn current(&self) -> Rating {
        self.after(self.tries())
    }

    /// `None` before the first try.
    pub fn points(&self) -> Option<u32> {
        Some(self.0.last()?.1.points())
    }

    /// The points after each of the last `count` tries, and before the first of them.
    pub fn latest(&self, count: usize) -> Vec<u32> {
        let tries = self.tries().saturating_sub(count)..=self.tries();
        tries.map(|tries| self.after(tries).points()).collect()
    }

    /// Takes in what has happened in the study since the results were read, so that no tap needs
    /// to read them again. Only a study with a seed changes the rating.
    pub fn standing(&self, study: &Game) -> Standing {
        let mut rating = self.current();
        let mut step = None;
        if let Source::Seeded(seed) = study.puzzle().source() {
            if let Some(place) = self.0.iter().rposition(|(tried, _)| tried == seed) {
                step = Some([place, place + 1].map(|tries| self.after(tries)));
            } else if let Some(is_success) = study.first_try() {
                let before = rating;
                rating = before.after(seed, is_success);
                step = Some([before, rating]);
            }
        }
        Standing {
            rating: rating.points(),
            change: step.map(|[before, after]| after.points() as i32 - before.points() as i32),
        }
    }

    fn after(&self, tries: usize) -> Rating {
        self.0[..tries].last().map(|it| it.1).unwrap_or_default()
    }
}
