//! How often the player clears a board cleanly at their usual level, and whether that is rising.

use crate::{order, progress::Report, puzzle::Difficulty};

/// The usual level is the most played among this many of the latest games.
const RECENT_GAMES: usize = 30;
/// A share of fewer games would say nothing.
const FEWEST_GAMES: usize = 5;
/// The trend is drawn over this many games at most.
const TREND_GAMES: usize = 50;
/// A smaller difference in wins between two windows is called steady.
const CLEAR_DIFFERENCE: usize = 2;

/// A clean win has no Add and no hint. Only first attempts at dealt boards count, the daily's too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub level: Difficulty,
    /// Whether each of the latest games at that level was won cleanly, oldest first.
    games: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    /// The latest window against the one before it.
    pub direction: std::cmp::Ordering,
    /// The clean wins in the window before the latest.
    pub earlier_wins: usize,
    /// The clean wins in every window, as it slides on by a game. Oldest first.
    pub wins: Vec<u32>,
}

impl Form {
    /// A share is taken over this many games, and a trend needs twice as many.
    pub const WINDOW: usize = 10;

    /// Takes the results of any games, in any order. With too few, it gives how many are missing.
    pub fn of(reports: &[Report]) -> Result<Self, usize> {
        let games = counted_games(reports);
        let recent = &games[games.len().saturating_sub(RECENT_GAMES)..];
        let played = |level: &Difficulty| recent.iter().filter(|it| it.0 == *level).count();
        let level = recent.iter().map(|it| it.0).max_by_key(played);
        let level = level.ok_or(FEWEST_GAMES)?;
        let at_level = games.iter().filter(|it| it.0 == level);
        let mut games: Vec<_> = at_level.map(|it| it.1).rev().take(TREND_GAMES).collect();
        games.reverse();
        match games.len() {
            count @ ..FEWEST_GAMES => Err(FEWEST_GAMES - count),
            _ => Ok(Self { level, games }),
        }
    }

    /// The clean wins in the latest window, and the games in it.
    pub fn latest(&self) -> (usize, usize) {
        let window = &self.games[self.games.len().saturating_sub(Self::WINDOW)..];
        (wins_in(window), window.len())
    }

    /// With too few games, it gives how many are missing.
    pub fn trend(&self) -> Result<Trend, usize> {
        let (count, needed) = (self.games.len(), 2 * Self::WINDOW);
        let from = count.checked_sub(needed).ok_or_else(|| needed - count)?;
        let (earlier, latest) = self.games[from..].split_at(Self::WINDOW);
        let (earlier_wins, latest_wins) = (wins_in(earlier), wins_in(latest));
        let windows = self.games.windows(Self::WINDOW);
        Ok(Trend {
            direction: match latest_wins.abs_diff(earlier_wins) {
                ..CLEAR_DIFFERENCE => std::cmp::Ordering::Equal,
                _ => latest_wins.cmp(&earlier_wins),
            },
            earlier_wins,
            wins: windows.map(|it| wins_in(it) as u32).collect(),
        })
    }
}

/// Each game's level and whether it was won cleanly, oldest first. A game that was left counts as
/// a miss once another has followed it.
fn counted_games(reports: &[Report]) -> Vec<(Difficulty, bool)> {
    let first_attempts = reports
        .iter()
        .filter(|it| !(it.replay || it.is_untried() || it.is_other_finish()));
    let mut games: Vec<_> = first_attempts
        .filter_map(|report| Some((report, Difficulty::from_code(&report.difficulty)?)))
        .collect();
    order::sort_by_key(&mut games, |&(report, _)| (report.latest_at(), &report.id));
    games.pop_if(|(latest, _)| latest.win.is_none());
    let is_clean = |it: &Report| it.win.is_some() && it.adds == 0 && it.hints == 0;
    games
        .iter()
        .map(|&(it, level)| (level, is_clean(it)))
        .collect()
}

fn wins_in(games: &[bool]) -> usize {
    games.iter().filter(|&&is_clean| is_clean).count()
}
