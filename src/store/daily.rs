//! The days that have been solved, and the streak.

use leptos::prelude::*;

use super::GameStore;
use crate::{
    modes::{self, records},
    progress::{Calendar, Date, Streak},
};

#[derive(Clone, Copy)]
pub struct DailyStore {
    /// `None` until the results have been read.
    calendar: Memo<Option<Calendar>>,
    game: GameStore,
}

impl DailyStore {
    pub(super) fn new(game: GameStore) -> Self {
        let calendar = |reports| Some(Calendar::of_reports(records::all(), reports));
        Self {
            calendar: game.figure_of_results(calendar),
            game,
        }
    }

    pub fn refresh(self) {
        self.game.results_changed();
    }

    pub fn is_known(self) -> bool {
        self.calendar.read().is_some()
    }

    /// The calendar is empty until it is known.
    pub fn with_calendar<T>(self, read: impl FnOnce(&Calendar) -> T) -> T {
        read(
            self.calendar
                .read()
                .as_ref()
                .unwrap_or(&Calendar::default()),
        )
    }

    pub fn streak(self) -> Streak {
        self.with_calendar(|calendar| calendar.streak(self.game.today.get()))
    }

    /// Today's puzzle has yet to be solved.
    pub fn is_open(self) -> bool {
        self.is_known() && !self.with_calendar(|calendar| calendar.is_solved(self.game.today.get()))
    }

    /// The most stars won at a date's puzzle, or 0.
    pub fn stars(self, date: Date) -> u8 {
        let stars = |(feats, is_replay)| modes::DAILY.stars(feats, is_replay);
        self.with_calendar(|calendar| calendar.wins(date).filter_map(stars).max())
            .unwrap_or(0)
    }
}
