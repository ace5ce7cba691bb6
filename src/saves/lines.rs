//! Stores a game with its lineage, and lets the player choose among the lines that a merge left.

use super::{
    KeptGame, Save, SavedData,
    games::ruling_name,
    lineage::Lineage,
    merge::Lines,
    names::{self, LINEAGE},
    saved_data::encode_value,
};
use crate::{
    game::{Game, Now},
    link::Puzzle,
    order,
};

/// A line that lost in a merge, beside the one that stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherLine {
    pub other: KeptGame,
    pub standing: Game,
}

impl SavedData {
    /// Every line that is on offer, in the order of the puzzles' links.
    pub fn other_lines(&self) -> Vec<OtherLine> {
        let mut entries = self.storage.names(LINEAGE);
        order::sort_by(&mut entries, Ord::cmp);
        let mut found = Vec::new();
        for name in entries.iter().map(|entry| &entry[LINEAGE.len()..]) {
            let has_others = self.lineage(name).is_some_and(|it| !it.others.is_empty());
            let Some(lines) = has_others.then(|| self.lines(name)).flatten() else {
                continue;
            };
            found.extend(lines.offered().into_iter().map(|line| OtherLine {
                other: KeptGame {
                    game: line.game.clone(),
                    played_at: line.played_at,
                },
                standing: lines.standing().game.clone(),
            }));
        }
        found
    }

    /// Forgets one of the [other lines](Self::other_lines), for good.
    pub fn discard_line(&mut self, game: &Game) {
        let name = names::of_puzzle(game.puzzle());
        if let Some(mut lines) = self.lines(&name) {
            lines.keep_offered(Some(game));
            let (save, lineage) = lines.write();
            self.store_lineage(&name, &save, lineage);
        }
    }

    /// Makes one of the other lines stand. The one that stood is offered in its place.
    pub(crate) fn take_up_line(&mut self, game: &Game, now: Now) {
        let name = names::of_puzzle(game.puzzle());
        let Some(mut lines) = self.lines(&name) else {
            return;
        };
        lines.keep_offered(None);
        if lines.prefer(game) {
            self.store_next(game, lines.write().1, now);
        }
    }

    /// Stores a game as the descendant of its puzzle's save. Returns the text that was stored or held.
    pub(crate) fn store_played(&mut self, game: &Game, now: Now) -> String {
        let name = names::of_puzzle(game.puzzle());
        let mut lineage = self.present_lineage(&name).unwrap_or_default();
        if !lineage.others.is_empty()
            && let Some(mut lines) = self.lines(&name)
        {
            lines.keep_offered(None);
            lineage = lines.write().1;
        }
        self.store_next(game, lineage, now)
    }

    /// Stores the lineage of each save that an earlier release wrote last, so that the state which
    /// goes into a backup is still known when a tab of that release has played on from it.
    pub(crate) fn trace_saves(&mut self) {
        for (save, game) in self.games() {
            let name = names::of_puzzle(game.puzzle());
            let found = self.lineage(&name);
            if self.is_saving() && !found.as_ref().is_some_and(|it| it.describes(&save)) {
                let lineage = encode_value(Lineage::of_save(&save, found));
                self.storage.try_set(&entry(&name), &lineage);
            }
        }
    }

    /// Whether a puzzle's save descends from what was last played in this tab.
    pub(crate) fn descends_from_last_played(&self, puzzle: &Puzzle) -> bool {
        let lineage = self.present_lineage(&names::of_puzzle(puzzle));
        (lineage.zip(self.last_played)).is_some_and(|(it, last)| it.seen.contains(last))
    }

    pub(super) fn lines(&self, name: &str) -> Option<Lines> {
        let (save, game) = self.game_named(name)?;
        self.lines_beside(&save, game)
    }

    /// A damaged lineage counts as missing.
    pub(super) fn lines_beside(&self, save: &Save, game: Game) -> Option<Lines> {
        let lineage = self.lineage(&names::of_puzzle(game.puzzle()));
        let lines = Lines::read(save, game.clone(), lineage);
        lines.or_else(|_| Lines::read(save, game, None)).ok()
    }

    /// Stores the save and its lineage, or neither. The save's copy is left to the caller.
    pub(super) fn try_store_lines(&mut self, name: &str, lines: &Lines) -> Option<Save> {
        let (save, lineage) = lines.write();
        let (entry, before) = (entry(name), self.storage.get(&entry(name)));
        // The lineage goes first, because it takes in the line that the save replaces.
        if !self.storage.try_set(&entry, &encode_value(lineage)) {
            return None;
        }
        if (self.storage).try_set(&ruling_name(name, &save), &save.to_json()) {
            return Some(save);
        }
        match before {
            Some(text) => _ = self.storage.set(&entry, text),
            None => self.storage.remove(&entry),
        }
        None
    }

    pub(super) fn remove_lineage(&mut self, name: &str) {
        self.storage.remove(&entry(name));
    }

    fn store_next(&mut self, game: &Game, mut lineage: Lineage, now: Now) -> String {
        let save = Save::of(game, now.unix_ms);
        lineage.play_on(&save, self.last_played, now.entropy);
        self.last_played = Some(lineage.stamp.version);
        let (text, name) = (
            self.store(game.puzzle(), &save),
            names::of_puzzle(game.puzzle()),
        );
        self.store_lineage(&name, &save, lineage);
        text
    }

    fn store_lineage(&mut self, name: &str, save: &Save, lineage: Lineage) {
        (self.storage).set_after(ruling_name(name, save), &entry(name), encode_value(lineage));
    }

    /// It replays nothing, since every step asks for it.
    fn present_lineage(&self, name: &str) -> Option<Lineage> {
        let save = Save::from_json(&self.save_text_named(name)?).ok()?;
        Some(Lineage::of_save(&save, self.lineage(name)))
    }

    pub(super) fn lineage(&self, name: &str) -> Option<Lineage> {
        self.read_value(&entry(name)).filter(Lineage::is_sound)
    }
}

fn entry(name: &str) -> String {
    [LINEAGE, name].concat()
}
