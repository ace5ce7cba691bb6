use super::ledger::{self, MarkedReport};
use super::{
    Achievement, Calendar, Date, Marks, RecordSpec, Report, Stats, Streak, achievements, stats,
};

/// All that the reports add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub achievements: Vec<Achievement>,
    pub calendar: Calendar,
    pub streak: Streak,
    /// The latest attempts, won or not, newest first.
    pub recent: Vec<RecentAttempt>,
    games: &'static [RecordSpec],
    /// The total, then each game, then each group.
    stats: Vec<Stats>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentAttempt {
    pub report: Report,
    pub marks: Marks,
}

impl Summary {
    pub const RECENT_ATTEMPTS: usize = 50;

    /// Takes one report for each attempt, in any order.
    pub fn of(games: &'static [RecordSpec], reports: &[Report], today: Date) -> Self {
        let attempts = ledger::attempts(games, reports);
        let calendar = Calendar::of(&attempts);
        let games_played = attempts.iter().filter(|it| !it.report.is_other_finish());
        let latest = games_played.rev().take(Self::RECENT_ATTEMPTS);
        let recent = latest.map(|attempt| RecentAttempt {
            report: attempt.report.clone(),
            marks: attempt.marks,
        });
        Self {
            achievements: achievements::measure(games, &attempts, &calendar),
            streak: calendar.streak(today),
            calendar,
            recent: recent.collect(),
            games,
            stats: tabulate(games, attempts),
        }
    }

    pub fn total(&self) -> &Stats {
        &self.stats[0]
    }

    /// All variants of a game together. `None` if it is not declared.
    pub fn game(&self, code: &str) -> Option<&Stats> {
        self.stats.get(game_row(self.games, code)?)
    }

    /// One variant of a game. `None` if it is not declared.
    pub fn group(&self, game: &str, size: &str, difficulty: &str) -> Option<&Stats> {
        let (_, group) = ledger::locate(self.games, game, size, difficulty)?;
        self.stats.get(group_row(self.games, group))
    }
}

fn game_row(games: &[RecordSpec], code: &str) -> Option<usize> {
    Some(1 + games.iter().position(|game| game.code == code)?)
}

fn group_row(games: &[RecordSpec], group: usize) -> usize {
    1 + games.len() + group
}

fn tabulate(games: &[RecordSpec], mut attempts: Vec<MarkedReport>) -> Vec<Stats> {
    let mut rows_of_group = Vec::new();
    for (index, game) in games.iter().enumerate() {
        for _ in 0..game.variants() {
            rows_of_group.push([0, 1 + index, group_row(games, rows_of_group.len())]);
        }
    }
    let rows = group_row(games, rows_of_group.len());

    let mut table = vec![Stats::default(); rows];
    for attempt in attempts.iter().rev() {
        for &row in &rows_of_group[attempt.group] {
            table[row].count(attempt);
        }
    }

    attempts.retain(|it| it.ranked_ms().is_some() && !it.report.is_other_finish());
    ledger::sort(&mut attempts, |report| report.duration_ms, ledger::by_start);
    let mut times = vec![Vec::new(); rows];
    for attempt in &attempts {
        for &row in &rows_of_group[attempt.group] {
            times[row].push(attempt.report.duration_ms);
        }
    }
    for (stats, times) in table.iter_mut().zip(&times) {
        stats.median_ms = stats::median(times);
    }
    table
}
