//! Merges a backup into what is stored. Merging twice changes nothing.

use std::cmp::Reverse;

use super::Backup;
use crate::{
    link::Puzzle,
    modes::{Mode, records},
    order,
    progress::Report,
    saves::{
        Save, SavedData,
        merge::{Line, Lines},
        names::{self, BEST, TEN_BEST},
    },
};

/// How many entries a merge added or brought up to date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub games: u32,
    pub results: u32,
}

/// What an import did. It counts as merged only what is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub merged: Merged,
    /// Games that have gained [another line](SavedData::other_lines).
    pub differing_games: u32,
    pub changed_settings: u32,
    /// What the storage had no room for. The results left out are the oldest.
    pub left_out: Merged,
    /// The storage had no room for settings, bests or mistakes.
    pub left_out_other: bool,
    /// Games of either side that went, won or not, because only [so many](crate::saves::KEPT_GAMES)
    /// are kept. An import that changes nothing counts none.
    pub games_over_limit: u32,
}

/// All that there is to say of an import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportSummary {
    pub report: ImportReport,
    /// A best, the streak of studies or a mistake changed.
    pub changed_records: bool,
    /// This device's games that went to stay within the limits.
    pub removed_games: u32,
    /// The backup's games that were not taken in, to stay within the limits.
    pub skipped_games: u32,
}

impl ImportReport {
    /// Whether the storage had room for everything.
    pub fn has_fitted(&self) -> bool {
        self.left_out == Merged::default() && !self.left_out_other
    }
}

impl ImportSummary {
    /// Whether anything that the player can see is other than it was.
    pub fn has_changed(&self) -> bool {
        let report = &self.report;
        report.merged != Merged::default()
            || report.differing_games + report.changed_settings + self.removed_games > 0
            || self.changed_records
    }
}

/// A game that a merge has written.
struct Written {
    name: String,
    save: Save,
    /// The device had no save of its puzzle.
    is_added: bool,
    /// The line that stands is not as it was.
    is_news: bool,
    has_another_line: bool,
}

impl Backup {
    /// What matters most goes first, in case the storage fills.
    pub(crate) fn merge_into(
        &self,
        saved: &mut SavedData,
        open: &Puzzle,
        unix_ms: u64,
    ) -> ImportSummary {
        let mut summary = ImportSummary::default();
        self.merge_settings(saved, &mut summary.report);
        self.merge_records(saved, &mut summary);

        let mut written = self.merge_games(saved, &mut summary.report);
        keep_within_limits(saved, &mut written, open, unix_ms, &mut summary);
        let count = |holds: fn(&&Written) -> bool| written.iter().filter(holds).count() as u32;
        summary.report.merged.games = count(|it| it.is_news);
        summary.report.differing_games = count(|it| it.has_another_line);

        self.merge_results(saved, &mut summary.report);
        for Written { name, save, .. } in &written {
            saved.store_copy(name, save, &save.to_json());
        }
        if summary.has_changed() {
            summary.report.games_over_limit = summary.removed_games + summary.skipped_games;
        }
        summary
    }

    fn merge_settings(&self, saved: &mut SavedData, report: &mut ImportReport) {
        // The settings hold this too, but to the player it is none.
        let had_seen_tutorial = saved.settings().has_seen_tutorial;
        let changed = saved.merge_settings(&self.settings);
        let unseen = u32::from(saved.settings().has_seen_tutorial != had_seen_tutorial);
        report.changed_settings = changed.map_or(0, |it| it.saturating_sub(unseen));
        report.left_out_other = changed.is_none();
    }

    fn merge_records(&self, saved: &mut SavedData, summary: &mut ImportSummary) {
        let shown = |it: &SavedData| {
            let bests = (it.best_score(), it.named_bests());
            (bests, it.study_streak(), it.mistakes())
        };
        let before = shown(saved);
        let mut fits = saved.raise(TEN_BEST, self.ten_best);
        for (name, best) in &self.bests {
            fits &= saved.raise(&[BEST, name].concat(), *best);
        }
        let is_study = |it: &&Report| Mode::of_code(&it.game).is_some_and(Mode::is_study);
        let has_new_studies = (self.reports.iter().filter(is_study)).any(|it| saved.is_news(it));
        fits &= saved.merge_streak(self.streak, has_new_studies);
        fits &= saved.merge_mistakes(&self.mistakes);
        summary.report.left_out_other |= !fits;
        summary.changed_records = shown(saved) != before;
    }

    fn merge_games(&self, saved: &mut SavedData, report: &mut ImportReport) -> Vec<Written> {
        let mut written = Vec::new();
        for theirs in &self.games {
            let name = names::of_puzzle(theirs.standing().game.puzzle());
            let ours = saved.lines(&name);
            let joined = match &ours {
                Some(ours) => self.join(ours, theirs, saved),
                None => theirs.clone(),
            };
            if ours.as_ref() == Some(&joined) {
                continue;
            }
            let before = ours.as_ref().map(|it| &it.standing().game);
            if let Some(before) = before {
                saved.mark_if_untried(before);
            }
            let offered = ours.as_ref().map(Lines::offered).unwrap_or_default();
            let is_new = |line: &&Line| offered.iter().all(|it| it.stamp != line.stamp);
            let has_another_line = joined.offered().iter().any(is_new);
            let is_news = before != Some(&joined.standing().game);
            match saved.try_store_lines(&name, &joined) {
                Some(save) => written.push(Written {
                    name,
                    save,
                    is_added: ours.is_none(),
                    is_news,
                    has_another_line,
                }),
                None => report.left_out.games += u32::from(is_news || has_another_line),
            }
        }
        written
    }

    /// Both sides are treated alike, so that two devices which swap backups end the same.
    fn join(&self, ours: &Lines, theirs: &Lines, saved: &SavedData) -> Lines {
        let their_result = |id: &str| self.reports.iter().find(|it| it.id == id).cloned();
        let placed = ours.placing(theirs, &|id| saved.result(id));
        placed.join(&theirs.placing(ours, &their_result))
    }

    fn merge_results(&self, saved: &mut SavedData, report: &mut ImportReport) {
        let (mut ours, mut theirs) = (saved.reports(), self.reports.clone());
        let contested = Report::contested_first_wins(records::all(), &ours, &theirs);
        ours.retain(|it| contested.contains(&it.id));
        for result in &mut ours {
            result.settle();
            saved.try_merge_result(result);
        }

        order::sort_by_key(&mut theirs, |it| Reverse(it.latest_at()));
        let mut has_room = true;
        for mut result in theirs {
            if contested.contains(&result.id) {
                result.settle();
            }
            if saved.is_news(&result) {
                // A refused write is slow, so the first ends the writing.
                has_room = has_room && saved.try_merge_result(&result);
                report.merged.results += u32::from(has_room);
                report.left_out.results += u32::from(!has_room);
            }
        }
    }
}

/// A game of this device goes only to make room for one that stays.
fn keep_within_limits(
    saved: &mut SavedData,
    written: &mut Vec<Written>,
    open: &Puzzle,
    unix_ms: u64,
    summary: &mut ImportSummary,
) {
    let surplus = saved.surplus(open, unix_ms);
    let stays = |game: &Written| surplus.iter().all(|it| it.name != game.name);
    let needs_room = written.iter().any(|it| it.is_added && stays(it));
    for game in &surplus {
        let is_added = written.iter().any(|it| it.is_added && it.name == game.name);
        if is_added || needs_room {
            saved.remove_game(&game.name);
            written.retain(|it| it.name != game.name);
            summary.skipped_games += u32::from(game.is_played() && is_added);
            summary.removed_games += u32::from(game.is_played() && !is_added);
        }
    }
}
