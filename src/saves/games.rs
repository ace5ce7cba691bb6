//! Reads and writes saves.
//!
//! A game that the first release can play is stored twice: where that release looks, and where it
//! does not. The first entry rules, and the second makes good what a tab of that release drops,
//! or what damage does.

use super::{
    Notice, Save, SavedData, Unreadable,
    earlier_releases::with_dropped_fields,
    names::{self, LAST, NAMESPACE, SAVE, SHARED_SAVE},
};
use crate::{game::Game, link::Puzzle, order};

/// No release prunes a save unless at least this many stay.
pub(super) const FEWEST_AFTER_PRUNING: usize = 20;

/// An entry in the list of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    pub game: Game,
    /// Unix milliseconds, never in the future.
    pub played_at: u64,
}

impl SavedData {
    pub fn game(&self, puzzle: &Puzzle) -> Option<(Save, Game)> {
        self.game_named(&names::of_puzzle(puzzle))
    }

    /// The game whose clean link is `query`, such as `?study=7`.
    pub fn game_at(&self, query: &str) -> Option<Game> {
        Some(self.game_named(query.trim_start_matches('?'))?.1)
    }

    /// Every readable game, the latest by its date first. It replays them all.
    pub fn games(&self) -> Vec<(Save, Game)> {
        self.games_by(&|save| u64::MAX - save.saved_at())
    }

    /// Every readable game, the last played first. A date that lies ahead, because some clock was
    /// wrong, counts as lying that far back. It replays them all.
    pub fn kept_games(&self, unix_ms: u64) -> Vec<KeptGame> {
        let kept = |(save, game): (Save, Game)| KeptGame {
            game,
            played_at: save.saved_at().min(unix_ms),
        };
        let games = self.games_by(&|save| save.saved_at().abs_diff(unix_ms));
        games.into_iter().map(kept).collect()
    }

    /// How many saves there are, without reading any.
    pub fn game_count(&self) -> usize {
        self.saved_puzzle_names().len()
    }

    /// Like [`Self::game`], but says why a save cannot be used, and mends or drops a damaged one.
    pub(crate) fn open_game(&mut self, puzzle: &Puzzle) -> Option<(Save, Game)> {
        let name = names::of_puzzle(puzzle);
        match self.restore_ruling(&name, &self.save_text_named(&name)?) {
            Ok(loaded) => Some(loaded),
            Err(Unreadable::Damaged) => self.mend_or_drop(&name),
            Err(Unreadable::Newer) => {
                self.notices.push(Notice::NewerSave);
                None
            }
        }
    }

    /// A puzzle's save as text, which is enough to tell whether another tab has changed it.
    pub(crate) fn save_text(&self, puzzle: &Puzzle) -> Option<String> {
        self.save_text_named(&names::of_puzzle(puzzle))
    }

    /// Returns the text that was stored or held.
    pub(crate) fn store(&mut self, puzzle: &Puzzle, save: &Save) -> String {
        let (name, text) = (names::of_puzzle(puzzle), save.to_json());
        if self.storage.set(&ruling_name(&name, save), text.clone()) {
            self.store_copy(&name, save, &text);
        }
        text
    }

    /// Whether a change to this storage key can bear on the puzzle's save. It reads no storage.
    pub(crate) fn concerns(key: &str, puzzle: &Puzzle) -> bool {
        let name = key.strip_prefix(NAMESPACE).unwrap_or_default();
        name == LAST || puzzle_name(name).is_some_and(|it| it == names::of_puzzle(puzzle))
    }

    /// Whether the save of `game`, which has gone, was pruned and not erased. Erasing leaves
    /// nothing behind to say so, but pruning leaves many games and every result.
    pub(crate) fn was_pruned(&self, game: &Game) -> bool {
        let has_result = game.has_begun() && game.mode().records.is_some();
        self.storage.get(LAST).is_some()
            && (!has_result || self.result(&game.attempt.id).is_some())
            && self.game_count() >= FEWEST_AFTER_PRUNING
    }

    pub(super) fn game_named(&self, name: &str) -> Option<(Save, Game)> {
        self.restore_entry(name, &self.save_text_named(name)?).ok()
    }

    pub(super) fn save_text_named(&self, name: &str) -> Option<String> {
        self.storage.get(&[SHARED_SAVE, name].concat()).or_else(|| {
            let text = self.storage.get(&[SAVE, name].concat())?;
            let may_be_pruned = || self.storage.names(SHARED_SAVE).len() >= FEWEST_AFTER_PRUNING;
            (!is_copy(&text) || may_be_pruned()).then_some(text)
        })
    }

    /// Every save's text, after the name of its puzzle, in the order of the names.
    pub(super) fn save_texts(&self) -> Vec<(String, String)> {
        let with_text = |name: String| {
            let get = |prefix| self.storage.get(&[prefix, name.as_str()].concat());
            get(SHARED_SAVE)
                .or_else(|| get(SAVE))
                .map(|text| (name, text))
        };
        let names = self.saved_puzzle_names();
        names.into_iter().filter_map(with_text).collect()
    }

    /// Without room for the copy, the game is saved all the same.
    pub(super) fn store_copy(&mut self, name: &str, save: &Save, text: &str) {
        if save.first_release_can_play() {
            self.storage.try_set(&[SAVE, name].concat(), text);
        }
    }

    pub(super) fn remove_game(&mut self, name: &str) {
        self.storage.remove(&[SAVE, name].concat());
        self.storage.remove(&[SHARED_SAVE, name].concat());
        self.remove_lineage(name);
    }

    /// Puts a damaged save's copy in its place. Without a whole copy the game goes, and takes no
    /// other with it.
    pub(super) fn mend_or_drop(&mut self, name: &str) -> Option<(Save, Game)> {
        match self.restore_copy(name) {
            Some((save, game)) => {
                // A full storage may have left the copy behind.
                if self.lineage(name).is_some_and(|it| !it.describes(&save)) {
                    self.remove_lineage(name);
                }
                self.store(game.puzzle(), &save);
                Some((save, game))
            }
            None => {
                self.remove_game(name);
                self.notices.push(Notice::DamagedSave);
                None
            }
        }
    }

    /// The names of the puzzles for which [`Self::save_text_named`] finds a save.
    fn saved_puzzle_names(&self) -> Vec<String> {
        let entries = self.storage.names("");
        let named = |prefix| entries.iter().filter_map(move |it| it.strip_prefix(prefix));
        let mut names: Vec<String> = named(SHARED_SAVE).map(str::to_owned).collect();
        let may_be_pruned = names.len() >= FEWEST_AFTER_PRUNING;
        order::sort_by(&mut names, Ord::cmp);
        for name in named(SAVE) {
            let text = || self.storage.get(&[SAVE, name].concat()).unwrap_or_default();
            if let Err(place) = names.binary_search_by(|it| it.as_str().cmp(name))
                && (may_be_pruned || !is_copy(&text()))
            {
                names.insert(place, name.to_owned());
            }
        }
        names
    }

    fn games_by(&self, key: &dyn Fn(&Save) -> u64) -> Vec<(Save, Game)> {
        let mut games: Vec<(Save, Game)> = Vec::new();
        for (name, text) in self.save_texts() {
            if let Ok((save, game)) = self.restore_entry(&name, &text) {
                let place = games.partition_point(|(other, _)| key(other) <= key(&save));
                games.insert(place, (save, game));
            }
        }
        games
    }

    pub(super) fn restore_entry(&self, name: &str, text: &str) -> Result<(Save, Game), Unreadable> {
        self.restore_ruling(name, text)
            .or_else(|cause| match cause {
                Unreadable::Damaged => self.restore_copy(name).ok_or(cause),
                Unreadable::Newer => Err(cause),
            })
    }

    fn restore_ruling(&self, name: &str, text: &str) -> Result<(Save, Game), Unreadable> {
        let (save, game) = restore(name, text)?;
        if save.is_by_first_release()
            && let Some((_, earlier)) = self.restore_copy(name)
        {
            let game = with_dropped_fields(game, &earlier);
            return Ok((Save::of(&game, save.saved_at()), game));
        }
        Ok((save, game))
    }

    fn restore_copy(&self, name: &str) -> Option<(Save, Game)> {
        restore(name, &self.storage.get(&[SAVE, name].concat())?).ok()
    }
}

/// The entry that a save is read from, as long as it is there.
pub(super) fn ruling_name(name: &str, save: &Save) -> String {
    let is_shared = save.first_release_can_play();
    [if is_shared { SHARED_SAVE } else { SAVE }, name].concat()
}

fn puzzle_name(entry: &str) -> Option<&str> {
    let shared = entry.strip_prefix(SHARED_SAVE);
    shared.or_else(|| entry.strip_prefix(SAVE))
}

fn is_copy(text: &str) -> bool {
    Save::from_json(text).is_ok_and(|save| save.first_release_can_play())
}

fn restore(name: &str, text: &str) -> Result<(Save, Game), Unreadable> {
    let save = Save::from_json(text)?;
    let game = save.restore()?;
    let is_in_its_place = names::of_puzzle(&game.puzzle) == name;
    is_in_its_place
        .then_some((save, game))
        .ok_or(Unreadable::Damaged)
}
