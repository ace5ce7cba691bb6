//! Keeps the open game in step with what is saved, whichever tab saves it.

use super::Session;
use crate::{
    game::{Game, Now},
    link::Puzzle,
    play::{Feedback, Play, adviser::Adviser},
    puzzle::Deal,
    saves::{
        Save, SavedData,
        backup::{self, Backup, ImportReport, ImportSummary, Merged},
    },
};

const LEASE_RENEWAL_MS: u64 = 60_000;
/// Two tabs that begin one puzzle within this time may not have seen each other's save.
const RACE_SECONDS: u32 = 5;

pub(super) struct Seen {
    text: String,
    /// Unix milliseconds.
    played_at: u64,
}

impl Session {
    /// Another tab changed `key`, or cleared the storage. A key that is not about the open game
    /// costs no reading.
    pub fn storage_changed(&mut self, key: Option<&str>, now: Now) {
        if key.is_none_or(|key| SavedData::concerns(key, self.game().puzzle())) {
            self.follow(now);
        }
    }

    /// Saves the clock and retries the held writes, for a page that is hidden or about to reload.
    /// Returns whether everything is stored.
    pub fn flush(&mut self, now: Now) -> bool {
        self.keep_time(now);
        self.saved.retry_held()
    }

    /// Keeps other tabs from pruning the open game. Call it at any rate: it acts once a minute.
    pub fn renew_lease(&mut self, now: Now) {
        let is_due = |at| now.steady_ms.saturating_sub(at) >= LEASE_RENEWAL_MS;
        if self.seen.is_some() && self.leased_at.is_none_or(is_due) {
            self.leased_at = Some(now.steady_ms);
            self.saved.renew_lease(self.play.game.puzzle(), now.unix_ms);
        }
    }

    /// For a page that is closing.
    pub fn end_lease(&mut self) {
        if self.leased_at.take().is_some() {
            self.saved.end_lease(self.play.game.puzzle());
        }
    }

    /// The text of a backup.
    pub fn export(&mut self, now: Now) -> String {
        self.keep_time(now);
        self.saved.trace_saves();
        backup::export(&self.saved)
    }

    pub fn import(&mut self, backup: &Backup, now: Now) -> Merged {
        self.import_with_report(backup, now).merged
    }

    pub fn import_with_report(&mut self, backup: &Backup, now: Now) -> ImportReport {
        self.import_with_summary(backup, now).report
    }

    pub fn import_with_summary(&mut self, backup: &Backup, now: Now) -> ImportSummary {
        self.follow(now);
        self.saved.retry_held();
        let summary = backup.merge_into(&mut self.saved, self.play.game.puzzle(), now.unix_ms);
        self.take_over_save(Feedback::Opened, now);
        summary
    }

    /// Makes one of the [other lines](SavedData::other_lines) its puzzle's game.
    pub fn take_up_line(&mut self, line: &Game, now: Now) {
        self.keep_time(now);
        self.saved.take_up_line(line, now);
        self.take_over_save(Feedback::Opened, now);
    }

    /// Removes everything stored, and starts the open puzzle afresh.
    pub fn erase(&mut self, now: Now) {
        self.saved.erase();
        self.switch_to(self.game().puzzle.clone(), now);
    }

    /// Storage events can come late or, to a frozen tab, never: so look before every change.
    pub(super) fn begin_change(&mut self, now: Now) -> Game {
        self.follow(now);
        self.settle_attempt(now);
        self.run_clock(now);
        self.game().clone()
    }

    pub(super) fn end_change(&mut self, before: &Game, now: Now) {
        self.run_clock(now);
        if self.game() == before {
            return;
        }
        let streak = self.study_streak_after(before, now);
        // The result goes first: if the tab dies between the two writes, the win is not lost.
        self.publish(before, now);
        let game = self.play.game();
        self.saved.raise_bests(game);
        self.saved.note_study(before, game, now.unix_ms);
        self.saved.note_played(game.puzzle());
        // Only a new save can be one too many, so a start never pays for pruning.
        if self.seen.is_none() {
            self.saved.prune(game.puzzle(), now.unix_ms);
        }
        let (text, played_at) = (self.saved.store_played(game, now), now.unix_ms);
        self.seen = Some(Seen { text, played_at });
        if let Some(length) = streak {
            self.saved
                .count_study(&game.attempt.id, length, now.unix_ms);
        }
    }

    /// Saves the time played since the last step, and a game that another tab has pruned. Neither
    /// counts as playing.
    pub(super) fn keep_time(&mut self, now: Now) {
        self.follow(now);
        let Some(played_at) = self.seen.as_ref().map(|seen| seen.played_at) else {
            return;
        };
        if self.charged_until.is_some() || self.saved.save_text(self.game().puzzle()).is_none() {
            self.run_clock(now);
            let game = self.play.game();
            let text = self.saved.store(game.puzzle(), &Save::of(game, played_at));
            self.seen = Some(Seen { text, played_at });
        }
    }

    /// Catches up with what other tabs have done to the open game.
    fn follow(&mut self, now: Now) {
        self.saved.drop_outdated();
        let Some(ours) = self.take_over_save(Feedback::Followed, now) else {
            return;
        };
        if began_together(&ours, self.game())
            && !self.saved.descends_from_last_played(ours.puzzle())
        {
            self.saved.withdraw(&ours.attempt.id);
        }
    }

    /// If the save is not as this tab last saw it, takes it over and returns the game it replaces.
    /// `feedback` is said if the board changes.
    fn take_over_save(&mut self, feedback: Feedback, now: Now) -> Option<Game> {
        let stored = self.saved.save_text(self.game().puzzle());
        if stored.as_ref() == self.seen.as_ref().map(|seen| &seen.text) {
            return None;
        }
        let ours = self.game().clone();
        let Some(text) = stored else {
            if !self.saved.was_pruned(&ours) {
                self.switch_to(ours.puzzle, now);
            }
            return None;
        };
        let Some((save, mut game)) = self.saved.open_game(ours.puzzle()) else {
            // This release cannot read it, so the game here goes on.
            let (text, played_at) = (self.saved.save_text(ours.puzzle()), now.unix_ms);
            self.seen = text.map(|text| Seen { text, played_at });
            return None;
        };
        let played_at = save.saved_at();
        self.seen = Some(Seen { text, played_at });
        if game.attempt.id == ours.attempt.id && !game.is_won() {
            // The other window may have been open for less of the attempt.
            let shown = self.elapsed_ms(now.steady_ms);
            game.attempt.elapsed_ms = game.attempt.elapsed_ms.max(shown);
        }
        self.play.follow(game, feedback);
        self.charged_until = None;
        self.run_clock(now);
        Some(ours)
    }
}

/// The puzzle's saved game if it has one, else a fresh one.
pub(super) fn open_game(
    saved: &mut SavedData,
    puzzle: Puzzle,
    deal: Option<Deal>,
    now: Now,
) -> (Play, Adviser, Option<Seen>) {
    let loaded = saved.open_game(&puzzle);
    let played_at = loaded.as_ref().map_or(now.unix_ms, |it| it.0.saved_at());
    let seen = (saved.save_text(&puzzle)).map(|text| Seen { text, played_at });
    if let Some((_, game)) = loaded {
        return (Play::new(game), Adviser::default(), seen);
    }
    let deal = deal.unwrap_or_else(|| puzzle.deal(1));
    let game = Game::new(puzzle, deal.board, now.entropy);
    (Play::new(game), Adviser::knowing(deal.route), seen)
}

/// Whether two attempts began so close together that, unless one knew of the other, they are one
/// to the player.
fn began_together(ours: &Game, theirs: &Game) -> bool {
    let (a, b) = (&ours.attempt, &theirs.attempt);
    let starts = a.started_at.zip(b.started_at);
    a.id != b.id && starts.is_some_and(|(a, b)| a.abs_diff(b) <= RACE_SECONDS)
}
