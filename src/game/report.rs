//! What a game tells the progress layer.

use super::{Game, Now};
use crate::{
    link::{Puzzle, Source},
    modes::{Scoring, Start, records},
    progress::{Feats, Report, Win},
    puzzle::{Dealer, Seed},
};

/// Ends the seed in a result of the second dealer, whose board is another puzzle than the first's.
const SECOND_DEALER_MARK: &str = "_v2";

impl Game {
    /// What is true of the attempt as it stands. It becomes a result at the win.
    pub fn feats(&self) -> Feats {
        let (moves, adds) = (self.history.moves(), self.history.adds());
        match self.mode().scoring {
            Scoring::PerPair(_) => Feats::NONE.with_if(records::PERFECT_SCORE, self.is_won()),
            Scoring::Stages => Feats::NONE
                .with_if(records::THRIFTY, adds <= 1)
                .with_if(records::FIFTH_STAGE, self.run.stage >= 5)
                .with_if(records::TENTH_STAGE, self.run.stage >= 10),
            Scoring::None => Feats::NONE
                .with_if(records::NO_ADD, adds == 0)
                .with_if(records::NO_HINT, self.hints() == 0)
                .with_if(records::NO_UNDO, !self.attempt.rewound)
                .with_if(
                    records::AT_PAR,
                    self.mode().par().is_some_and(|par| moves <= par),
                ),
        }
    }

    /// What a win from here would earn at most. `None` in a game without stars.
    pub fn stars(&self) -> Option<u8> {
        self.mode().stars(self.feats(), self.attempt.replay)
    }

    /// `None` before the attempt has begun, and in a mode that keeps no results.
    pub fn report(&self, now: Now) -> Option<Report> {
        let dealing = self.puzzle.dealing();
        let variant = dealing.map(|it| (it.size.code(), it.difficulty.code()));
        let (size, difficulty) = variant.unwrap_or_default();
        // A daily puzzle that runs over midnight counts for the day on which it began.
        let began_on = self.puzzle.date().and(self.timeline.began_on);
        let win = Win {
            at: now.unix_seconds(),
            on: began_on.unwrap_or(now.today),
            signals: self.feats(),
        };
        // A win's feats tell of a slip in a study. Before the win, only the hints can.
        let has_slipped = self.mode().is_study() && self.attempt.rewound && !self.is_won();
        Some(Report {
            id: self.attempt.id.clone(),
            game: self.mode().records?.code.to_owned(),
            size: size.to_owned(),
            difficulty: difficulty.to_owned(),
            puzzle: name_in_report(&self.puzzle),
            columns: self.board().columns() as u32,
            start_rows: self.history.start().rows() as u32,
            rows: if self.is_lost() {
                0
            } else {
                self.board().rows() as u32
            },
            moves: self.history.moves(),
            hints: self.hints().max(has_slipped.into()),
            adds: self.history.adds(),
            duration_ms: self.attempt.elapsed_ms,
            replay: self.attempt.replay,
            started_at: self.attempt.started_at.filter(|_| self.has_begun())?,
            win: self.is_won().then_some(win),
        })
    }

    /// What a new attempt would report, which tells what the puzzle is called in results.
    pub(crate) fn report_of_new_attempt(&self, now: Now) -> Option<Report> {
        let mut fresh = Self::new(self.puzzle.clone(), self.history.start().clone(), 0);
        fresh.begin(now);
        fresh.report(now)
    }
}

/// Two reports with the same name are attempts at the same puzzle. An empty name says nothing.
fn name_in_report(puzzle: &Puzzle) -> String {
    match puzzle.source() {
        Source::Dealt(dealing) if dealing.dealer == Dealer::Second => {
            let room = Seed::MAX_CHARS - SECOND_DEALER_MARK.len();
            dealing.seed.as_str().chars().take(room).collect::<String>() + SECOND_DEALER_MARK
        }
        Source::Dealt(dealing) => dealing.seed.as_str().to_owned(),
        Source::Daily(date, _) => date.to_string(),
        Source::Numbered { number, .. } => number.to_string(),
        Source::Seeded(seed) if puzzle.mode().start != Start::Run => seed.as_str().to_owned(),
        Source::Seeded(_) | Source::Fixed | Source::Typed { .. } => String::new(),
    }
}
