//! Which saves go when there are too many, and the leases that keep an open game.

use super::{
    Save, SavedData, Unreadable,
    games::FEWEST_AFTER_PRUNING,
    names::{self, LEASE},
    saved_data::encode_value,
};
use crate::{link::Puzzle, modes::Start, order};

/// How many unfinished games are kept, besides those that are open.
pub const KEPT_GAMES: usize = 200;
const KEPT_WON: usize = 100;
/// So many of a kind's latest games stay, however little they were played.
const KEPT_LATEST: usize = FEWEST_AFTER_PRUNING;

/// Long, because a browser may freeze a tab for days.
const LEASE_MS: u64 = 7 * 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Unfinished,
    Won,
    /// Selected in, but without a step.
    Touched,
}

/// A save that may be pruned.
pub(super) struct Candidate {
    pub name: String,
    kind: Kind,
    age_ms: u64,
    effort: u64,
}

impl Candidate {
    pub fn is_played(&self) -> bool {
        self.kind != Kind::Touched
    }
}

impl SavedData {
    pub(crate) fn prune(&mut self, open: &Puzzle, unix_ms: u64) {
        for game in self.surplus(open, unix_ms) {
            self.remove_game(&game.name);
        }
    }

    /// The saves that are over their kind's limit: the old and barely played.
    pub(super) fn surplus(&mut self, open: &Puzzle, unix_ms: u64) -> Vec<Candidate> {
        let (mut candidates, mut surplus) = (self.candidates(open, unix_ms), Vec::new());
        for (kind, limit) in [
            (Kind::Unfinished, KEPT_GAMES),
            (Kind::Won, KEPT_WON),
            (Kind::Touched, KEPT_LATEST),
        ] {
            let mut games: Vec<_> = candidates.extract_if(.., |it| it.kind == kind).collect();
            if games.len() > limit {
                sort(&mut games, |it| it.age_ms);
                sort(&mut games[KEPT_LATEST..], |it| it.age_ms / (it.effort + 1));
                surplus.extend(games.drain(limit..));
            }
        }
        surplus
    }

    /// Keeps other tabs from pruning this puzzle's save. With few games there is no need.
    pub(crate) fn renew_lease(&mut self, puzzle: &Puzzle, unix_ms: u64) {
        if self.save_text(puzzle).is_some() && self.game_count() > FEWEST_AFTER_PRUNING {
            let lease = encode_value(unix_ms);
            self.storage.try_set(&lease_name(puzzle), &lease);
        }
    }

    pub(crate) fn end_lease(&mut self, puzzle: &Puzzle) {
        self.storage.remove(&lease_name(puzzle));
    }

    fn candidates(&mut self, open: &Puzzle, unix_ms: u64) -> Vec<Candidate> {
        let mut texts = self.save_texts();
        if texts.len() <= FEWEST_AFTER_PRUNING {
            return Vec::new();
        }
        let mut open_names = self.leased_names(unix_ms);
        open_names.push(names::of_puzzle(open));
        texts.retain(|(name, _)| !open_names.contains(name));
        let mut candidates = Vec::new();
        for (name, text) in texts {
            let save = match Save::from_json(&text) {
                // Its copy may hold a win.
                Ok(save) if save.is_by_first_release() => {
                    self.restore_entry(&name, &text).map(|it| it.0)
                }
                parsed => parsed,
            };
            match save {
                Ok(save) => candidates.extend(kind_of(&save).map(|kind| Candidate {
                    name,
                    kind,
                    // A date that lies ahead must not outrank the game just played.
                    age_ms: save.saved_at().abs_diff(unix_ms),
                    effort: save.effort(),
                })),
                Err(Unreadable::Damaged) => _ = self.mend_or_drop(&name),
                Err(Unreadable::Newer) => {}
            }
        }
        candidates
    }

    /// It also removes the leases that have run out.
    fn leased_names(&mut self, unix_ms: u64) -> Vec<String> {
        let mut leased = Vec::new();
        for mut name in self.storage.names(LEASE) {
            match self.read_value::<u64>(&name) {
                Some(at) if at.abs_diff(unix_ms) > LEASE_MS => self.storage.remove(&name),
                Some(_) => leased.push(name.split_off(LEASE.len())),
                None => {}
            }
        }
        leased
    }
}

/// `None` for a save that is never pruned.
fn kind_of(save: &Save) -> Option<Kind> {
    match (save.mode()?.start, save.ends_cleared()) {
        (Start::Fixed { .. }, _) | (Start::Daily, true) => None,
        _ if save.holds_earlier_win() => None,
        // A cleared stage leads on to the next.
        (start, true) if start != Start::Run => Some(Kind::Won),
        _ if save.effort() > 0 => Some(Kind::Unfinished),
        _ => Some(Kind::Touched),
    }
}

fn sort(games: &mut [Candidate], key: fn(&Candidate) -> u64) {
    order::sort_by(games, |a, b| {
        (key(a), a.age_ms, &a.name).cmp(&(key(b), b.age_ms, &b.name))
    });
}

fn lease_name(puzzle: &Puzzle) -> String {
    [LEASE, &names::of_puzzle(puzzle)].concat()
}
