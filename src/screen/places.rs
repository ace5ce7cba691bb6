use serde::{Deserialize, Serialize};

use crate::{
    link::Puzzle,
    modes::{Mode, Start},
    progress::Date,
};

/// What this browser tab last had open in each game.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Places(Vec<Place>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Place {
    mode: String,
    query: String,
    is_challenge: bool,
}

impl Place {
    fn is_in(&self, mode: &Mode) -> bool {
        Mode::of_code(&self.mode).is_some_and(|it| it.shares_tab_with(mode))
    }
}

impl Places {
    /// `query` is the puzzle's, with its challenge if it has one.
    pub(crate) fn visit(&mut self, puzzle: &Puzzle, query: String) {
        self.0.retain(|place| !place.is_in(puzzle.mode()));
        self.0.push(Place {
            mode: puzzle.mode().code.to_owned(),
            is_challenge: query != puzzle.query(),
            query,
        });
    }

    /// Where going to `mode` leads, if this tab has been there. The daily leads to today's
    /// puzzle, unless a challenge waits in it.
    pub(crate) fn query_of(&self, mode: &Mode, today: Date) -> Option<String> {
        match self.0.iter().find(|place| place.is_in(mode)) {
            Some(place) if place.is_challenge => Some(place.query.clone()),
            _ if mode.start == Start::Daily => Some(Puzzle::daily(today).query()),
            place => place.map(|it| it.query.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Date, Places, Puzzle};
    use crate::{link::Source, modes, puzzle::Seed};

    const TODAY: Date = Date::UNIX_EPOCH;

    #[test]
    fn a_mode_leads_to_what_was_last_open_in_any_mode_of_its_tab() {
        let stream = Source::Seeded(Seed::from_entropy(1));
        let stream = Puzzle::new(&modes::STUDY_STREAM, stream).unwrap();
        let mut places = Places::default();
        assert_eq!(places.query_of(&modes::STUDY, TODAY), None);
        for puzzle in [&Puzzle::study(3).unwrap(), &stream, &Puzzle::daily(TODAY)] {
            places.visit(puzzle, puzzle.query());
        }
        assert_eq!(places.query_of(&modes::STUDY, TODAY), Some(stream.query()));
        assert_eq!(places.query_of(&modes::MATCH, TODAY), None);
    }

    #[test]
    fn the_daily_leads_to_today_unless_a_challenge_waits() {
        let (earlier, today) = (Puzzle::daily(TODAY), TODAY.plus_days(1));
        let mut places = Places::default();
        places.visit(&earlier, earlier.query());
        let todays = Puzzle::daily(today).query();
        assert_eq!(places.query_of(&modes::DAILY, today), Some(todays));

        let challenge = format!("{}&vs=1a", earlier.query());
        places.visit(&earlier, challenge.clone());
        assert_eq!(places.query_of(&modes::DAILY, today), Some(challenge));
    }
}
