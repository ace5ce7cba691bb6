//! Joins the reports of one attempt, which two devices may each have finished.
//!
//! The best is the attempt's result. Another finish stays beside it only while it is better in some
//! figure, such as a quicker time with fewer stars, so that no record is lost and none is made up.

use super::{Date, RecordSpec, Report, Requirement, calendar::is_in_time};

/// The length of the ids that the game gives to attempts.
const ATTEMPT_ID_LENGTH: usize = 10;
/// In the id of another finish, this and a digit follow the attempt's id.
const OTHER_FINISH: &str = "also";
const MAX_OTHER_FINISHES: u8 = 9;

impl Report {
    /// Whether the attempt's result is another report. This one then counts toward records,
    /// achievements and streaks, but is no game of its own.
    pub fn is_other_finish(&self) -> bool {
        let rest = self.id.get(ATTEMPT_ID_LENGTH..);
        rest.is_some_and(|rest| rest.starts_with(OTHER_FINISH))
    }

    pub(crate) fn attempt_id(&self) -> &str {
        if self.is_other_finish() {
            &self.id[..ATTEMPT_ID_LENGTH]
        } else {
            &self.id
        }
    }

    /// The ids that the attempt's reports take, the best first.
    pub(crate) fn ids_of_finishes(&self) -> impl Iterator<Item = String> {
        let attempt = self.attempt_id();
        let others = (1..=MAX_OTHER_FINISHES)
            .filter(move |_| attempt.len() == ATTEMPT_ID_LENGTH)
            .map(move |number| format!("{attempt}{OTHER_FINISH}{number}"));
        [attempt.to_owned()].into_iter().chain(others)
    }

    /// The reports to keep of this one's attempt, given those that are `known`, the best first.
    pub(crate) fn join(&self, known: &[Self], games: &[RecordSpec]) -> Vec<Self> {
        let all = || known.iter().chain([self]);
        let game = games.iter().find(|it| it.code == self.game);
        let mut ranked: Vec<Self> = Vec::new();
        for mut report in all().cloned() {
            if all().any(Self::is_settled) {
                report.settle();
            }
            ranked.insert(ranked.partition_point(|it| it.supersedes(&report)), report);
        }

        let mut kept: Vec<Self> = Vec::new();
        let mut ids = self.ids_of_finishes();
        for report in ranked {
            let is_covered = |better: &Self| game.is_none_or(|game| better.covers(&report, game));
            if !kept.iter().any(is_covered) {
                kept.extend(ids.next().map(|id| Self { id, ..report }));
            }
        }
        kept
    }

    /// Whether this report is at least as good as `other` in every figure that `game` keeps.
    fn covers(&self, other: &Self, game: &RecordSpec) -> bool {
        let (Some(ours), Some(theirs)) = (self.win, other.win) else {
            return other.win.is_none();
        };
        let has_feats = game.goals.iter().all(|goal| match goal.requires {
            Requirement::Signal(feat) => {
                ours.signals.contains(feat) >= theirs.signals.contains(feat)
            }
            _ => true,
        });
        let ranked_ms = |it: &Self| match (it.hints, it.replay) {
            (0, false) => it.duration_ms,
            _ => u32::MAX,
        };
        let counts_for_day = |win| Date::parse(&self.puzzle).is_some_and(|it| is_in_time(win, it));
        has_feats
            && (!game.timed || ranked_ms(self) <= ranked_ms(other))
            && (!game.adds_record || self.adds <= other.adds)
            && (!game.moves_record || self.moves <= other.moves)
            && (!game.dated || counts_for_day(ours) >= counts_for_day(theirs))
    }
}
