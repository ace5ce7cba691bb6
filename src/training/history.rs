//! The list of past games: the latest results, and every finished game that is still kept.

use std::cmp::Reverse;

use crate::{
    game::Game,
    modes::Mode,
    order,
    progress::{Feats, Marks, RecentAttempt, Report},
    saves::KeptGame,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub mode: &'static Mode,
    /// Unix seconds.
    pub at: u32,
    pub ending: Ending,
    pub marks: Marks,
    pub kept: Kept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won { duration_ms: u32, feats: Feats },
    Lost,
    Unfinished,
}

/// What is left of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    /// It stands at its end.
    Game(Box<Game>),
    Result(Report),
}

impl PastGame {
    pub fn game(&self) -> Option<&Game> {
        match &self.kept {
            Kept::Game(game) => Some(game),
            Kept::Result(_) => None,
        }
    }

    pub fn stars(&self) -> Option<u8> {
        match self.ending {
            Ending::Won { feats, .. } => self.mode.stars(feats, self.marks.replay),
            Ending::Lost | Ending::Unfinished => None,
        }
    }

    fn of_result(RecentAttempt { report, marks }: &RecentAttempt) -> Option<Self> {
        let ending = match report.win {
            Some(win) => Ending::Won {
                duration_ms: report.duration_ms,
                feats: win.signals,
            },
            None if report.is_lost() => Ending::Lost,
            None => Ending::Unfinished,
        };
        Some(Self {
            mode: Mode::of_code(&report.game)?,
            at: report.latest_at(),
            ending,
            marks: *marks,
            kept: Kept::Result(report.clone()),
        })
    }

    fn of_game(game: Game) -> Self {
        let attempt = game.attempt();
        let (duration_ms, feats) = (attempt.elapsed_ms, game.feats());
        Self {
            mode: game.mode(),
            at: attempt.started_at.unwrap_or_default(),
            ending: if game.is_won() {
                Ending::Won { duration_ms, feats }
            } else {
                Ending::Lost
            },
            marks: Marks {
                hinted: game.hints() > 0,
                replay: attempt.replay,
            },
            kept: Kept::Game(Box::new(game)),
        }
    }
}

/// The latest first. An attempt that has both a result and a game is listed once.
pub fn past_games(recent: &[RecentAttempt], kept: &[KeptGame]) -> Vec<PastGame> {
    let mut games: Vec<Game> = kept.iter().flat_map(|it| finished(&it.game)).collect();
    let mut list = Vec::new();
    for result in recent {
        let place = games
            .iter()
            .position(|it| it.attempt().id == result.report.id);
        let game = place.map(|place| Kept::Game(Box::new(games.remove(place))));
        list.extend(PastGame::of_result(result).map(|past| match game {
            Some(kept) => PastGame { kept, ..past },
            None => past,
        }));
    }
    list.extend(games.into_iter().map(PastGame::of_game));
    order::sort_by_key(&mut list, |it| Reverse(it.at));
    list
}

/// The game if it is over, and its best earlier win.
fn finished(game: &Game) -> impl Iterator<Item = Game> {
    let over = (game.is_won() || game.is_lost()).then(|| game.clone());
    let best = game.best_finish().and_then(|finish| game.at_finish(finish));
    let earlier = best.filter(|best| {
        over.as_ref()
            .is_none_or(|it| it.attempt() != best.attempt())
    });
    over.into_iter().chain(earlier)
}
