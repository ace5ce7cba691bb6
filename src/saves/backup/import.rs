//! Merges a backup into what is stored. Merging twice changes nothing.

use std::cmp::Reverse;

use super::Backup;
use crate::{
    link::Puzzle,
    saves::{
        Save, SavedData,
        games::ruling_name,
        merge::{lines_differ, merge},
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
    /// Games that had taken different lines here and in the backup. The further one was kept.
    pub differing_games: u32,
    pub changed_settings: u32,
    /// What the storage had no room for. The results left out are the oldest.
    pub left_out: Merged,
    /// The storage had no room for settings, bests or mistakes.
    pub left_out_other: bool,
    /// Unfinished games of either side that went, to stay within [`KEPT_GAMES`](crate::saves::KEPT_GAMES).
    pub games_over_limit: u32,
}

impl ImportReport {
    /// Whether the storage had room for everything.
    pub fn has_fitted(&self) -> bool {
        self.left_out == Merged::default() && !self.left_out_other
    }
}

impl Backup {
    /// What matters most goes first, in case the storage fills.
    pub(crate) fn merge_into(
        &self,
        saved: &mut SavedData,
        open: &Puzzle,
        unix_ms: u64,
    ) -> ImportReport {
        let mut report = ImportReport::default();
        let changed_settings = saved.merge_settings(&self.settings);
        report.changed_settings = changed_settings.unwrap_or(0);
        report.left_out_other = !self.merge_records(saved) || changed_settings.is_none();

        let stored = self.merge_games(saved, &mut report);
        let pruned = saved.prune(open, unix_ms);
        report.games_over_limit = pruned.unfinished.len() as u32;
        let is_gone = |name| pruned.unfinished.contains(name) || pruned.others.contains(name);
        let kept: Vec<_> = stored.iter().filter(|it| !is_gone(&it.name)).collect();
        report.merged.games = kept.iter().filter(|it| it.is_news).count() as u32;

        self.merge_results(saved, &mut report);
        for Stored { name, save, .. } in kept {
            saved.store_copy(name, save, &save.to_json());
        }
        report
    }

    /// Returns whether all were stored.
    fn merge_records(&self, saved: &mut SavedData) -> bool {
        let mut fits = saved.raise(TEN_BEST, self.ten_best);
        for (name, best) in &self.bests {
            fits &= saved.raise(&[BEST, name].concat(), *best);
        }
        fits & saved.merge_streak(self.streak) & saved.merge_mistakes(&self.mistakes)
    }

    fn merge_games(&self, saved: &mut SavedData, report: &mut ImportReport) -> Vec<Stored> {
        let mut stored = Vec::new();
        for (theirs, played_at) in &self.games {
            let name = names::of_puzzle(theirs.puzzle());
            let (save, is_news, differs) = match saved.game_named(&name) {
                None => (Save::of(theirs, *played_at), true, false),
                Some((before, ours)) => {
                    let game = merge(&ours, theirs);
                    if game.attempt.id != ours.attempt.id {
                        saved.mark_if_untried(&ours);
                    }
                    let save = Save::of(&game, before.saved_at().max(*played_at));
                    let differs = lines_differ(&ours, theirs);
                    if game == ours && save.saved_at() == before.saved_at() {
                        report.differing_games += u32::from(differs);
                        continue;
                    }
                    (save, game != ours, differs)
                }
            };
            let fits = (saved.storage).try_set(&ruling_name(&name, &save), &save.to_json());
            report.left_out.games += u32::from(is_news && !fits);
            report.differing_games += u32::from(differs && (fits || !is_news));
            if fits {
                stored.push(Stored {
                    name,
                    save,
                    is_news,
                });
            }
        }
        stored
    }

    fn merge_results(&self, saved: &mut SavedData, report: &mut ImportReport) {
        let mut results: Vec<_> = self.reports.iter().collect();
        results.sort_unstable_by_key(|it| Reverse(it.latest_at()));
        let mut has_room = true;
        for result in results {
            if saved.is_news(result) {
                // A refused write is slow, so the first ends the writing.
                has_room = has_room && saved.try_store_result(result);
                report.merged.results += u32::from(has_room);
                report.left_out.results += u32::from(!has_room);
            }
        }
    }
}

struct Stored {
    name: String,
    save: Save,
    /// False if only its date changed.
    is_news: bool,
}
