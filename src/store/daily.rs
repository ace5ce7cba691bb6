//! The days that have been solved, and the streak.

use leptos::prelude::*;

use super::{GameStore, after_paint};
use crate::{
    modes::{self, records},
    progress::{Calendar, Date, Streak},
};

#[derive(Clone, Copy)]
pub struct DailyStore {
    pub calendar: ReadSignal<Calendar>,
    /// Whether the results have been read. Until then the calendar is empty.
    pub is_known: ReadSignal<bool>,
    pub streak: Memo<Streak>,
    /// Today's puzzle has yet to be solved.
    pub is_open: Memo<bool>,
    set_calendar: WriteSignal<Calendar>,
    set_is_known: WriteSignal<bool>,
    game: GameStore,
}

impl DailyStore {
    pub(super) fn new(game: GameStore) -> Self {
        let (calendar, set_calendar) = signal(Calendar::default());
        let (is_known, set_is_known) = signal(false);
        let store = Self {
            calendar,
            is_known,
            streak: Memo::new(move |_| calendar.read().streak(game.today.get())),
            is_open: Memo::new(move |_| {
                is_known.get() && !calendar.read().is_solved(game.today.get())
            }),
            set_calendar,
            set_is_known,
            game,
        };
        Effect::new(move || {
            game.results.track();
            after_paint(move || store.refresh());
        });
        store
    }

    /// Reads every result.
    pub fn refresh(self) {
        let reports = self.game.saved(|saved| saved.reports());
        self.set_calendar
            .set(Calendar::of_reports(records::all(), reports));
        self.set_is_known.set(true);
    }

    /// The most stars won at a date's puzzle, or 0.
    pub fn stars(self, date: Date) -> u8 {
        let stars = |(feats, is_replay)| modes::DAILY.stars(feats, is_replay);
        let most = self.calendar.read().wins(date).filter_map(stars).max();
        most.unwrap_or(0)
    }
}
