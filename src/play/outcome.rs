//! How an attempt ended, whether its game is still saved or only its result.

use std::cmp::Reverse;

use crate::{
    challenge::Challenge,
    game::{Game, Now},
    link::{Puzzle, Source},
    progress::{Feats, Report},
    puzzle::{Dealer, Position},
    saves::SavedData,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub puzzle: Puzzle,
    pub attempt_id: String,
    pub elapsed_ms: u32,
    pub moves: u32,
    pub adds: u32,
    pub hints: u32,
    pub feats: Feats,
    pub is_replay: bool,
    /// `None` where only the result is left.
    pub game: Option<Game>,
}

impl Outcome {
    pub fn of_game(game: Game) -> Self {
        let (attempt, history) = (game.attempt(), game.history());
        Self {
            puzzle: game.puzzle().clone(),
            attempt_id: attempt.id.clone(),
            elapsed_ms: attempt.elapsed_ms,
            moves: history.moves(),
            adds: history.adds(),
            hints: game.hints(),
            feats: game.feats(),
            is_replay: attempt.replay,
            game: Some(game),
        }
    }

    /// The best win that the player has at the puzzle of `game`. A daily puzzle's may be on the
    /// other dealer's board. It may read every result.
    pub fn best_at(game: &Game, saved: &SavedData, now: Now) -> Option<Self> {
        Self::best(game, false, saved, now)
    }

    /// The win that stands for the player where this one has just been played: the best, at a
    /// daily puzzle or against a friend, and else this one.
    #[must_use]
    pub fn or_best(self, is_challenged: bool, saved: &SavedData, now: Now) -> Self {
        let is_due = is_challenged || self.puzzle.date().is_some();
        let game = self.game.as_ref().filter(|it| is_due && it.is_won());
        let best = game.and_then(|game| Self::best(game, is_challenged, saved, now));
        best.filter(|it| it.worth() > self.worth()).unwrap_or(self)
    }

    /// A win on the other dealer's board counts for the day, but cannot be compared with a friend's.
    pub(super) fn best(
        game: &Game,
        is_challenged: bool,
        saved: &SavedData,
        now: Now,
    ) -> Option<Self> {
        let best_of = |game: &Game| game.at_finish(game.best_finish()?).map(Self::of_game);
        let of_dealer = |dealer| {
            let source = Source::Daily(game.puzzle().date()?, dealer);
            Puzzle::new(game.mode(), source)
        };
        let saved_by = |dealer| best_of(&saved.game(&of_dealer(dealer)?)?.1);
        let kept = [
            saved_by(Dealer::Second),
            saved_by(Dealer::First),
            best_of(game),
        ];
        let kept = Vec::from_iter(kept.into_iter().flatten());

        // A save that has gone leaves its results, and makes the next attempt a replay. Only the
        // first release let a solved daily's go, and it had one dealer.
        let puzzle = of_dealer(Dealer::First).unwrap_or_else(|| game.puzzle().clone());
        let may_have_gone = kept.iter().all(|it| it.is_replay);
        let start = game.report_of_new_attempt(now).filter(|_| may_have_gone);
        let reports = start.map(|start| saved.reports_like(&start));
        let gone = (reports.into_iter().flatten()).filter_map(|it| Self::of_report(&puzzle, it));
        (gone.chain(kept))
            .filter(|win| !is_challenged || win.puzzle == *game.puzzle())
            .max_by_key(Self::worth)
    }

    fn of_report(puzzle: &Puzzle, report: Report) -> Option<Self> {
        Some(Self {
            feats: report.win?.signals,
            puzzle: puzzle.clone(),
            attempt_id: report.id,
            elapsed_ms: report.duration_ms,
            moves: report.moves,
            adds: report.adds,
            hints: report.hints,
            is_replay: report.replay,
            game: None,
        })
    }

    /// The greater is the better win.
    fn worth(&self) -> (Option<u8>, Reverse<u32>) {
        (self.stars(), Reverse(self.elapsed_ms))
    }

    pub fn is_won(&self) -> bool {
        self.game.as_ref().is_none_or(Game::is_won)
    }

    /// `None` in a game without stars.
    pub fn stars(&self) -> Option<u8> {
        self.puzzle.mode().stars(self.feats, self.is_replay)
    }

    /// The win as a result to beat. `None` in a game without stars.
    pub fn challenge(&self) -> Option<Challenge> {
        let result = Challenge::of_result(self.stars()?, self.elapsed_ms, self.is_replay);
        match &self.game {
            Some(game) => Challenge::of_game(game, self.is_replay),
            None => Some(result),
        }
    }

    /// The query that opens the puzzle, with this win to beat if it can be raced.
    pub fn query(&self) -> String {
        let query = self.puzzle.query();
        let Some(challenge) = self.challenge() else {
            return query;
        };
        let start = match &self.game {
            Some(game) => game.history().origin().clone(),
            None => Position::new(self.puzzle.rules(), self.puzzle.deal(1).board),
        };
        format!("{query}&vs={}", challenge.write(&start))
    }
}
