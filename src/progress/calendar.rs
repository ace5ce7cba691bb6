//! Dated puzzles and their streaks. Only dates are compared, never instants, so neither daylight
//! saving nor a change of time zone can break a streak.

use super::ledger::{self, MarkedReport};
use super::{Date, Feats, RecordSpec, Report, Win};

/// How far a win's local date may lie from its puzzle's: enough for a game that runs over midnight,
/// and for the date that a traveller skips at the date line.
const GRACE_DAYS: i32 = 1;

/// The best that the player has done at one date's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Day {
    Unplayed,
    Started,
    /// Solved, but too long from its date to count toward a streak.
    SolvedLate,
    /// Solved within a day of its date.
    Solved,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The longest run that reaches yesterday or later: today's puzzle may still be played.
    pub current: u32,
    pub best: u32,
    /// Yesterday, if it broke a run that solving its puzzle today would mend.
    pub mend: Option<Date>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    /// Each played date once, in order.
    days: Vec<(Date, Day)>,
    /// Each win's date and feats, and whether it was a replay, in the order of the dates.
    wins: Vec<(Date, Feats, bool)>,
}

impl Calendar {
    /// For a caller that needs no more of a [`Summary`](super::Summary) than this.
    pub fn of_reports(games: &[RecordSpec], mut reports: Vec<Report>) -> Self {
        reports.retain(|report| games.iter().any(|it| it.dated && it.code == report.game));
        Self::of(&ledger::attempts(games, &reports))
    }

    pub(super) fn of(attempts: &[MarkedReport]) -> Self {
        let mut dated = attempts.to_vec();
        dated.retain(|attempt| attempt.game.dated);
        let day_number = |report: &Report| Date::parse(&report.puzzle).map_or(0, Date::day_number);
        ledger::sort(&mut dated, day_number, ledger::by_start);
        let mut days: Vec<(Date, Day)> = Vec::new();
        let mut wins = Vec::new();
        for MarkedReport { report, marks, .. } in dated {
            let Some(date) = Date::parse(&report.puzzle) else {
                continue;
            };
            let day = match report.win {
                Some(win) if is_in_time(win, date) => Day::Solved,
                Some(_) => Day::SolvedLate,
                None => Day::Started,
            };
            wins.extend(report.win.map(|win| (date, win.signals, marks.replay)));
            match days.last_mut() {
                Some((last, best)) if *last == date => *best = day.max(*best),
                _ => days.push((date, day)),
            }
        }
        Self { days, wins }
    }

    pub fn day(&self, date: Date) -> Day {
        let found = self.days.binary_search_by_key(&date, |&(date, _)| date);
        found.map_or(Day::Unplayed, |index| self.days[index].1)
    }

    /// The feats of each win at a date's puzzle, and whether it was a replay.
    pub fn wins(&self, date: Date) -> impl Iterator<Item = (Feats, bool)> {
        let from = self.wins.partition_point(|win| win.0 < date);
        let wins = self.wins[from..].iter();
        wins.map_while(move |&(on, feats, is_replay)| (on == date).then_some((feats, is_replay)))
    }

    /// Whether a date's puzzle has been solved, in time or late.
    pub fn is_solved(&self, date: Date) -> bool {
        self.day(date) >= Day::SolvedLate
    }

    /// Whether every puzzle of the month in which `date` lies has been solved.
    pub fn is_month_full(&self, date: Date) -> bool {
        let first = date.first_of_month();
        (0..first.days_in_month()).all(|day| self.is_solved(first.plus_days(day.into())))
    }

    pub fn streak(&self, today: Date) -> Streak {
        // Tomorrow's puzzle is open, and crossing the date line can then put the clock back a day.
        let is_current = |date: Date| (-1..=2).contains(&date.days_since(today));
        let yesterday = today.plus_days(-1);
        let is_broken =
            self.day(yesterday) != Day::Solved && self.day(today.plus_days(-2)) == Day::Solved;
        Streak {
            current: self.longest_run(&is_current),
            best: self.best_streak(),
            mend: is_broken.then_some(yesterday),
        }
    }

    pub(super) fn best_streak(&self) -> u32 {
        self.longest_run(&|_| true)
    }

    fn longest_run(&self, may_end_on: &dyn Fn(Date) -> bool) -> u32 {
        let (mut longest, mut run, mut previous) = (0, 0, None);
        for &(date, day) in &self.days {
            if day == Day::Solved {
                let follows = previous.is_some_and(|previous| date.days_since(previous) == 1);
                run = if follows { run + 1 } else { 1 };
                previous = Some(date);
                if may_end_on(date) {
                    longest = run.max(longest);
                }
            }
        }
        longest
    }
}

/// Whether a win at the puzzle of `date` counts toward a streak.
pub(super) fn is_in_time(win: Win, date: Date) -> bool {
    win.on.days_since(date).abs() <= GRACE_DAYS
}
