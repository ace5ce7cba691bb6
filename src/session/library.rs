use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Game, Notice, Save, Settings,
    format::{self, Unreadable, VERSION},
    identity::PuzzleId,
    link::Link,
    shelf::{NAMESPACE, Shelf, Storage},
};
use crate::{
    progress::{Date, LineError, Report},
    puzzle::Seed,
};

/// How many saves of each kind are kept: unfinished, won, and touched but without a step.
pub const KEPT_GAMES: usize = 20;

// Each game and each result has an entry of its own, so two tabs never overwrite each other's.
const GAME: &str = "game:";
const RESULT: &str = "r:";
const LAST: &str = "last";
const SETTINGS: &str = "settings";
const BEST_SCORE: &str = "best-score";

/// The links of the resume candidate and of the last dealt puzzle.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Last {
    version: u32,
    puzzle: String,
    dealt: String,
}

#[derive(Serialize, Deserialize)]
struct BestScore {
    version: u32,
    score: u32,
}

/// All that is kept on the device: games, results, the best score and settings.
pub struct Library {
    shelf: Shelf,
    notices: Vec<Notice>,
    said_cannot_save: bool,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            shelf: Shelf::new(storage),
            notices: Vec::new(),
            said_cannot_save: false,
        }
    }

    /// What went wrong since the last call. That it cannot save is said only once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        if self.shelf.has_failed() && !std::mem::replace(&mut self.said_cannot_save, true) {
            self.notices.push(Notice::CannotSave);
        }
        std::mem::take(&mut self.notices)
    }

    /// Another tab changed this storage key.
    pub(super) fn changed_elsewhere(&mut self, key: &str) {
        if let Some(name) = key.strip_prefix(NAMESPACE) {
            self.shelf.release(name);
        }
    }

    /// A puzzle's save as text, which is enough to tell whether another tab has changed it.
    pub(super) fn save_text(&self, id: &PuzzleId) -> Option<String> {
        self.shelf.get(&game_name(id))
    }

    pub fn load(&mut self, id: &PuzzleId) -> Option<(Save, Game)> {
        let loaded = self.load_named(&game_name(id));
        if matches!(loaded, Some(Err(Unreadable::Newer))) {
            self.notices.push(Notice::NewerSave);
        }
        loaded?.ok()
    }

    /// Returns the text that was stored.
    pub(super) fn store(&mut self, id: &PuzzleId, save: &Save) -> String {
        let text = save.to_json();
        self.shelf.set(&game_name(id), text.clone());
        text
    }

    /// Every readable game, most recently saved first.
    pub fn games(&mut self) -> Vec<(Save, Game)> {
        self.games_named(self.shelf.names(GAME))
    }

    fn games_named(&mut self, names: Vec<String>) -> Vec<(Save, Game)> {
        let mut games: Vec<(Save, Game)> = Vec::new();
        for name in names {
            if let Some(Ok((save, game))) = self.load_named(&name) {
                let place = games.partition_point(|(other, _)| other.saved_at() > save.saved_at());
                games.insert(place, (save, game));
            }
        }
        games
    }

    /// How many saves there are, without reading any.
    pub fn game_count(&self) -> usize {
        self.shelf.names(GAME).len()
    }

    /// The own board that was played last.
    pub fn last_own(&mut self) -> Option<PuzzleId> {
        let mut puzzles = self.games().into_iter().map(|(_, game)| game.id);
        puzzles.find(|id| matches!(id, PuzzleId::Own { .. }))
    }

    /// Forgets the oldest saves. The two fixed games and the puzzle being opened always stay.
    pub(super) fn prune(&mut self, opening: &PuzzleId) {
        let names = self.shelf.names(GAME);
        if names.len() <= KEPT_GAMES {
            return;
        }
        let mut counts = [0; 3];
        for (save, game) in self.games_named(names) {
            if !matches!(game.id, PuzzleId::Ten | PuzzleId::Classic) {
                let kind = usize::from(save.has_steps()) + usize::from(game.is_won());
                counts[kind] += 1;
                if counts[kind] > KEPT_GAMES && game.id != *opening {
                    self.shelf.remove(&game_name(&game.id));
                }
            }
        }
    }

    /// The resume candidate.
    pub fn last(&mut self, today: Date) -> Option<PuzzleId> {
        let noted = self
            .read(LAST)
            .and_then(|last: Last| puzzle_of(&last.puzzle, today));
        noted.or_else(|| Some(self.games().into_iter().next()?.1.id))
    }

    /// The Number Match puzzle to return to from another mode.
    pub fn last_dealt(&self, today: Date) -> Option<PuzzleId> {
        self.read(LAST)
            .and_then(|last: Last| puzzle_of(&last.dealt, today))
    }

    pub(super) fn set_last(&mut self, id: &PuzzleId) {
        let before: Last = self.read(LAST).unwrap_or_default();
        let is_dealt = matches!(id, PuzzleId::Dealt { .. });
        let dealt = if is_dealt {
            id.query()
        } else {
            before.dealt.clone()
        };
        let last = Last {
            version: VERSION,
            puzzle: id.query(),
            dealt,
        };
        if last != before {
            self.shelf.set(LAST, format::encode(&last));
        }
    }

    pub fn settings(&self) -> Settings {
        self.read(SETTINGS).unwrap_or_default()
    }

    /// Changes the settings as they are stored now, so another tab's changes stay.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings), unix_ms: u64) {
        let mut settings = self.settings();
        change(&mut settings);
        settings.changed_at = unix_ms;
        self.store_settings(&settings);
    }

    pub(super) fn store_settings(&mut self, settings: &Settings) {
        self.shelf.set(SETTINGS, format::encode(settings));
    }

    pub fn best_score(&self) -> u32 {
        self.read(BEST_SCORE)
            .map_or(0, |best: BestScore| best.score)
    }

    pub(super) fn offer_score(&mut self, score: u32) {
        if score > self.best_score() {
            self.shelf.set(
                BEST_SCORE,
                format::encode(&BestScore {
                    version: VERSION,
                    score,
                }),
            );
        }
    }

    /// Every readable result, in no order.
    pub fn reports(&self) -> Vec<Report> {
        let read =
            |name: &String| Report::from_line(&name[RESULT.len()..], &self.shelf.get(name)?).ok();
        self.shelf.names(RESULT).iter().filter_map(read).collect()
    }

    /// Keeps a report unless its attempt already has a better one. Returns whether it was kept.
    pub(super) fn publish(&mut self, report: &Report) -> bool {
        let name = [RESULT, &report.id].concat();
        let is_news = match self
            .shelf
            .get(&name)
            .map(|line| Report::from_line(&report.id, &line))
        {
            Some(Ok(known)) => report.supersedes(&known),
            Some(Err(LineError::Newer)) => false,
            Some(Err(LineError::Damaged)) | None => true,
        };
        if is_news {
            self.shelf.set(&name, report.to_line());
        }
        is_news
    }

    pub(super) fn erase(&mut self) {
        for name in self.shelf.names("") {
            self.shelf.remove(&name);
        }
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        format::decode(&self.shelf.get(name)?).ok()
    }

    /// A damaged save is dropped with a notice, and takes nothing else with it.
    fn load_named(&mut self, name: &str) -> Option<Result<(Save, Game), Unreadable>> {
        let loaded = Save::from_json(&self.shelf.get(name)?).and_then(|save| {
            let game = save.restore()?;
            (game_name(&game.id) == name)
                .then_some((save, game))
                .ok_or(Unreadable::Damaged)
        });
        if matches!(loaded, Err(Unreadable::Damaged)) {
            self.shelf.remove(name);
            self.notices.push(Notice::DamagedSave);
        }
        Some(loaded)
    }
}

fn game_name(id: &PuzzleId) -> String {
    [GAME, id.query().trim_start_matches('?')].concat()
}

/// The puzzle whose clean link is exactly `query`.
fn puzzle_of(query: &str, today: Date) -> Option<PuzzleId> {
    let id = Link::parse(query, today, &str::to_owned)
        .wish
        .resolve(None, Seed::from_entropy(0));
    (id.query() == query).then_some(id)
}
