use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Notice, Save, Settings,
    format::{self, Unreadable, VERSION},
    storage::{BufferedStorage, NAMESPACE, Storage},
};
use crate::{
    game::Game,
    link::{LinkTarget, ParsedLink, Puzzle},
    modes::Start,
    progress::{Date, LineError, Report},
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
pub struct SavedData {
    storage: BufferedStorage,
    notices: Vec<Notice>,
    said_cannot_save: bool,
}

impl SavedData {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage: BufferedStorage::new(storage),
            notices: Vec::new(),
            said_cannot_save: false,
        }
    }

    /// What went wrong since the last call. That it cannot save is said only once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        if self.storage.has_failed() && !std::mem::replace(&mut self.said_cannot_save, true) {
            self.notices.push(Notice::CannotSave);
        }
        std::mem::take(&mut self.notices)
    }

    /// Another tab changed this storage key.
    pub(crate) fn changed_elsewhere(&mut self, key: &str) {
        if let Some(name) = key.strip_prefix(NAMESPACE) {
            self.storage.release(name);
        }
    }

    /// A puzzle's save as text, which is enough to tell whether another tab has changed it.
    pub(crate) fn save_text(&self, puzzle: &Puzzle) -> Option<String> {
        self.storage.get(&game_name(puzzle))
    }

    pub fn game(&mut self, puzzle: &Puzzle) -> Option<(Save, Game)> {
        let loaded = self.load_named(&game_name(puzzle));
        if matches!(loaded, Some(Err(Unreadable::Newer))) {
            self.notices.push(Notice::NewerSave);
        }
        loaded?.ok()
    }

    /// Returns the text that was stored.
    pub(crate) fn store(&mut self, puzzle: &Puzzle, save: &Save) -> String {
        let text = save.to_json();
        self.storage.set(&game_name(puzzle), text.clone());
        text
    }

    /// Every readable game, most recently saved first.
    pub fn games(&mut self) -> Vec<(Save, Game)> {
        self.games_named(self.storage.names(GAME))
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
        self.storage.names(GAME).len()
    }

    /// The own board that was played last.
    pub fn latest_own(&mut self) -> Option<Puzzle> {
        let mut puzzles = self.games().into_iter().map(|(_, game)| game.puzzle);
        puzzles.find(|puzzle| puzzle.mode().shares_tab_with(&crate::modes::OWN))
    }

    /// Forgets the oldest saves. The two fixed games and the puzzle being opened always stay.
    pub(crate) fn prune(&mut self, opening: &Puzzle) {
        let names = self.storage.names(GAME);
        if names.len() <= KEPT_GAMES {
            return;
        }
        let mut counts = [0; 3];
        for (save, game) in self.games_named(names) {
            if !matches!(game.mode().start, Start::Fixed { .. }) {
                let kind = usize::from(save.has_steps()) + usize::from(game.is_won());
                counts[kind] += 1;
                if counts[kind] > KEPT_GAMES && game.puzzle != *opening {
                    self.storage.remove(&game_name(&game.puzzle));
                }
            }
        }
    }

    /// The resume candidate.
    pub fn resume_candidate(&mut self, today: Date) -> Option<Puzzle> {
        let noted = self
            .read(LAST)
            .and_then(|last: Last| puzzle_of(&last.puzzle, today));
        noted.or_else(|| Some(self.games().into_iter().next()?.1.puzzle))
    }

    /// The Number Match puzzle to return to from another mode.
    pub fn latest_dealt(&self, today: Date) -> Option<Puzzle> {
        self.read(LAST)
            .and_then(|last: Last| puzzle_of(&last.dealt, today))
    }

    pub(crate) fn set_last(&mut self, puzzle: &Puzzle) {
        let before: Last = self.read(LAST).unwrap_or_default();
        let is_dealt = puzzle.mode().has_variants();
        let dealt = if is_dealt {
            puzzle.query()
        } else {
            before.dealt.clone()
        };
        let last = Last {
            version: VERSION,
            puzzle: puzzle.query(),
            dealt,
        };
        if last != before {
            self.storage.set(LAST, format::encode(&last));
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

    pub(crate) fn store_settings(&mut self, settings: &Settings) {
        self.storage.set(SETTINGS, format::encode(settings));
    }

    pub fn best_score(&self) -> u32 {
        self.read(BEST_SCORE)
            .map_or(0, |best: BestScore| best.score)
    }

    pub(crate) fn offer_score(&mut self, score: u32) {
        if score > self.best_score() {
            self.storage.set(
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
            |name: &String| Report::from_line(&name[RESULT.len()..], &self.storage.get(name)?).ok();
        self.storage.names(RESULT).iter().filter_map(read).collect()
    }

    /// Keeps a report unless its attempt already has a better one. Returns whether it was kept.
    pub(crate) fn publish(&mut self, report: &Report) -> bool {
        let name = [RESULT, &report.id].concat();
        let is_news = match self
            .storage
            .get(&name)
            .map(|line| Report::from_line(&report.id, &line))
        {
            Some(Ok(known)) => report.supersedes(&known),
            Some(Err(LineError::Newer)) => false,
            Some(Err(LineError::Damaged)) | None => true,
        };
        if is_news {
            self.storage.set(&name, report.to_line());
        }
        is_news
    }

    pub(crate) fn erase(&mut self) {
        for name in self.storage.names("") {
            self.storage.remove(&name);
        }
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        format::decode(&self.storage.get(name)?).ok()
    }

    /// A damaged save is dropped with a notice, and takes nothing else with it.
    fn load_named(&mut self, name: &str) -> Option<Result<(Save, Game), Unreadable>> {
        let loaded = Save::from_json(&self.storage.get(name)?).and_then(|save| {
            let game = save.restore()?;
            (game_name(&game.puzzle) == name)
                .then_some((save, game))
                .ok_or(Unreadable::Damaged)
        });
        if matches!(loaded, Err(Unreadable::Damaged)) {
            self.storage.remove(name);
            self.notices.push(Notice::DamagedSave);
        }
        Some(loaded)
    }
}

fn game_name(puzzle: &Puzzle) -> String {
    [GAME, puzzle.query().trim_start_matches('?')].concat()
}

/// The puzzle whose clean link is exactly `query`.
fn puzzle_of(query: &str, today: Date) -> Option<Puzzle> {
    match ParsedLink::parse(query, today, &str::to_owned).target {
        LinkTarget::Puzzle(puzzle) if puzzle.query() == query => Some(puzzle),
        _ => None,
    }
}
