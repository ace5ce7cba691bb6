use super::ledger::{self, MarkedReport};
use super::{Achievement, Calendar, Marks, RecordSpec, Report, Stats, achievements};

/// What one win brought. It is judged against the wins before it alone, so neither a reload nor a
/// later win changes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rewards {
    pub marks: Marks,
    pub records: Vec<NewRecord>,
    /// The achievements that this win completed.
    pub achievements: Vec<Achievement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    /// In milliseconds.
    BestTime,
    FewestAdds,
    FewestMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewRecord {
    pub record: Record,
    pub value: u32,
    /// `None` if the variant had no such record yet.
    pub previous: Option<u32>,
}

impl Rewards {
    /// `None` unless the reports hold a win with this id.
    pub fn of(games: &[RecordSpec], reports: &[Report], id: &str) -> Option<Self> {
        let attempts = ledger::attempts(games, reports);
        let is_the_win =
            |attempt: &MarkedReport| attempt.report.id == id && attempt.report.win.is_some();
        let index = attempts.iter().position(is_the_win)?;
        let (before, win) = (&attempts[..index], &attempts[index]);

        let measure = |attempts| achievements::measure(games, attempts, &Calendar::of(attempts));
        let mut achievements = measure(&attempts[..=index]);
        let mut earlier = measure(before).into_iter();
        achievements.retain(|now| earlier.next() != Some(*now) && now.is_earned());

        Some(Self {
            marks: win.marks,
            records: new_records(before, win),
            achievements,
        })
    }
}

fn new_records(before: &[MarkedReport], win: &MarkedReport) -> Vec<NewRecord> {
    let (mut old, mut new) = (Stats::default(), Stats::default());
    for attempt in before.iter().rev() {
        if attempt.group == win.group {
            old.count(attempt);
        }
    }
    new.count(win);

    let mut records = Vec::new();
    for (record, previous, value) in [
        (Record::BestTime, old.best_ms, new.best_ms),
        (Record::FewestAdds, old.fewest_adds, new.fewest_adds),
        (Record::FewestMoves, old.fewest_moves, new.fewest_moves),
    ] {
        if let Some(value) = value
            && previous.is_none_or(|previous| value < previous)
        {
            records.push(NewRecord {
                record,
                value,
                previous,
            });
        }
    }
    records
}
