//! Reports matched to their games, marked, and put in order.

use std::cmp::Ordering;

use super::{RecordSpec, Report};
use crate::order;

/// Why a win sets no time record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub hinted: bool,
    /// The game said so. Or it did not settle the matter, and the reports hold an earlier attempt
    /// that went beyond a selection.
    pub replay: bool,
}

#[derive(Clone, Copy)]
pub(super) struct MarkedReport<'a> {
    pub report: &'a Report,
    pub game: &'a RecordSpec,
    /// Its place among the variants of all games, in the order of their declaration.
    pub group: usize,
    pub marks: Marks,
}

impl MarkedReport<'_> {
    /// The time of a win that may set a record.
    pub fn ranked_ms(&self) -> Option<u32> {
        let is_fair = !self.marks.hinted && !self.marks.replay;
        (self.game.timed && self.report.win.is_some() && is_fair).then_some(self.report.duration_ms)
    }
}

/// The attempts, oldest first by their win or else their start. Reports of a game or a variant that
/// is not declared are left out: a later release may have written them.
pub(super) fn attempts<'a>(
    games: &'a [RecordSpec],
    reports: &'a [Report],
) -> Vec<MarkedReport<'a>> {
    let mut attempts = Vec::with_capacity(reports.len());
    for report in reports {
        if let Some((game, group)) = locate(games, &report.game, &report.size, &report.difficulty) {
            let marks = Marks {
                hinted: report.hints > 0,
                replay: report.replay,
            };
            attempts.push(MarkedReport {
                report,
                game,
                group,
                marks,
            });
        }
    }
    mark_replays(&mut attempts);
    sort(&mut attempts, Report::latest_at, by_start);
    attempts
}

/// The game with this code, and the group of this variant.
pub(super) fn locate<'a>(
    games: &'a [RecordSpec],
    code: &str,
    size: &str,
    difficulty: &str,
) -> Option<(&'a RecordSpec, usize)> {
    let mut first_group = 0;
    for game in games {
        if game.code == code {
            return Some((game, first_group + game.variant(size, difficulty)?));
        }
        first_group += game.variants();
    }
    None
}

/// Orders by a number, then by `tie`. This is the layer's only sort, since each instantiation adds
/// kilobytes to the page, and it compares bare numbers, since the page is built without inlining.
pub(super) fn sort(
    attempts: &mut Vec<MarkedReport>,
    key: fn(&Report) -> u32,
    tie: fn(&MarkedReport, &MarkedReport) -> Ordering,
) {
    let mut keyed = Vec::with_capacity(attempts.len());
    for attempt in attempts.iter() {
        keyed.push((key(attempt.report), attempt));
    }
    order::sort_by(&mut keyed, |a, b| {
        if a.0 == b.0 {
            tie(a.1, b.1)
        } else {
            a.0.cmp(&b.0)
        }
    });
    *attempts = keyed.iter().map(|&(_, &attempt)| attempt).collect();
}

impl Report {
    /// The ids of the wins that are first attempts on one side, but would not be among the reports
    /// of both. A merge must [settle](Self::settle) them.
    pub(crate) fn contested_first_wins(
        games: &[RecordSpec],
        ours: &[Self],
        theirs: &[Self],
    ) -> Vec<String> {
        let wins = |reports: &[Self], are_replays: bool| {
            let mut marked = attempts(games, reports);
            marked.retain(|it| {
                it.report.win.is_some() && !it.report.replay && it.marks.replay == are_replays
            });
            Vec::from_iter(marked.iter().map(|it| it.report.id.clone()))
        };
        let mut replays = wins(&[ours, theirs].concat(), true);
        order::sort_by(&mut replays, Ord::cmp);
        let mut first = [wins(ours, false), wins(theirs, false)].concat();
        first.retain(|id| replays.binary_search(id).is_ok());
        first
    }
}

/// Earlier releases forgot a puzzle when its save was pruned, but the reports remember.
fn mark_replays(attempts: &mut Vec<MarkedReport>) {
    sort(attempts, puzzle_hash, |a, b| {
        // A known replay comes after the first attempt, whatever a wrong clock says.
        by_puzzle(a, b)
            .then(a.report.replay.cmp(&b.report.replay))
            .then_with(|| by_start(a, b))
    });
    for same_puzzle in attempts.chunk_by_mut(|a, b| by_puzzle(a, b).is_eq()) {
        let mut first_tried = None;
        for MarkedReport { report, marks, .. } in same_puzzle {
            let was_tried = first_tried.is_some_and(|id| id != report.attempt_id());
            marks.replay |= was_tried && !report.is_settled();
            if !report.puzzle.is_empty() && !report.is_untried() {
                first_tried.get_or_insert(report.attempt_id());
            }
        }
    }
}

/// Brings equal puzzles together without comparing their text.
fn puzzle_hash(report: &Report) -> u32 {
    let mix = |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(u32::from(byte));
    report.puzzle.bytes().fold(0, mix)
}

fn by_puzzle(a: &MarkedReport, b: &MarkedReport) -> Ordering {
    let by_group = a.group.cmp(&b.group);
    by_group.then_with(|| a.report.puzzle.cmp(&b.report.puzzle))
}

/// Breaks every tie, so that the order in which storage lists the reports never matters.
pub(super) fn by_start(a: &MarkedReport, b: &MarkedReport) -> Ordering {
    let (a, b) = (a.report, b.report);
    (a.started_at, a.replay, &a.id).cmp(&(b.started_at, b.replay, &b.id))
}
