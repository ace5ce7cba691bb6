//! Measures wins against the goals that games declare.

use super::ledger::MarkedReport;
use super::spec::position;
use super::{Calendar, Feats, Goal, RecordSpec, Report, Requirement};

/// Progress toward a goal. `have` never exceeds `need`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    pub code: &'static str,
    pub have: u32,
    pub need: u32,
}

impl Achievement {
    pub fn is_earned(self) -> bool {
        self.have == self.need
    }
}

/// All the wins of one group: any one of them, to name the variant, and the feats of them all.
type GroupWins<'a> = (&'a MarkedReport<'a>, Feats);

/// Every goal once, in the order of declaration.
pub(super) fn measure(
    games: &[RecordSpec],
    attempts: &[MarkedReport],
    calendar: &Calendar,
) -> Vec<Achievement> {
    let mut groups: Vec<Option<GroupWins>> =
        vec![None; games.iter().map(RecordSpec::variants).sum()];
    for attempt in attempts {
        if let Some(win) = attempt.report.win {
            let (_, signals) = groups[attempt.group].get_or_insert((attempt, Feats::NONE));
            signals.0 |= win.signals.0;
        }
    }
    let mut achievements: Vec<Achievement> = Vec::new();
    for game in games {
        for goal in game.goals {
            if achievements.iter().all(|known| known.code != goal.code) {
                achievements.push(progress(game, goal, &groups, calendar));
            }
        }
    }
    achievements
}

fn progress(
    game: &RecordSpec,
    goal: &Goal,
    groups: &[Option<GroupWins>],
    calendar: &Calendar,
) -> Achievement {
    // Some goals are a row of cells, each filled by any win that falls in it.
    let fill = |cells: usize, cell_of: &dyn Fn(&Report, Feats) -> Option<usize>| {
        let mut filled = vec![false; cells.max(1)];
        for (attempt, signals) in groups.iter().flatten() {
            if attempt.game.goals.iter().any(|own| own.code == goal.code)
                && let Some(cell) = cell_of(attempt.report, *signals)
            {
                filled[cell] = true;
            }
        }
        let have = filled.iter().filter(|&&filled| filled).count();
        (have as u32, filled.len() as u32)
    };
    let (have, need) = match goal.requires {
        Requirement::EverySize => fill(game.sizes.len(), &|won, _| position(game.sizes, &won.size)),
        Requirement::EveryDifficulty => fill(game.difficulties.len(), &|won, _| {
            position(game.difficulties, &won.difficulty)
        }),
        Requirement::EveryVariant => fill(game.variants(), &|won, _| {
            game.variant(&won.size, &won.difficulty)
        }),
        Requirement::Signal(feat) => fill(1, &|_, signals| signals.contains(feat).then_some(0)),
        Requirement::Streak(days) => (calendar.best_streak().min(days), days),
    };
    Achievement {
        code: goal.code,
        have,
        need,
    }
}
