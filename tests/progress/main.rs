#![cfg(not(target_arch = "wasm32"))]

mod achievements;
mod calendar;
mod contract;
mod form;
mod rewards;
#[path = "../seeded/mod.rs"]
mod seeded;
mod stats;

use number_match::{
    modes::records,
    progress::{Date, Feat, Feats, Report, Summary, Win},
};

const TODAY: &str = "2026-12-25";

fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

fn summary(reports: &[Report]) -> Summary {
    Summary::of(records::all(), reports, date(TODAY))
}

/// The `n`th attempt of a player, at a 9×4 Easy puzzle of its own.
fn started(n: u32) -> Report {
    Report {
        id: format!("a{n:09}"),
        game: "match".into(),
        size: "9x4".into(),
        difficulty: "easy".into(),
        puzzle: format!("s{n:05}"),
        columns: 9,
        start_rows: 4,
        rows: 4,
        started_at: 1_790_000_000 + n * 1000,
        ..Report::default()
    }
}

fn won(n: u32, duration_ms: u32) -> Report {
    let start = started(n);
    Report {
        moves: 18,
        duration_ms,
        win: Some(Win {
            at: start.started_at + 500,
            on: date(TODAY),
            signals: Feats::NONE,
        }),
        ..start
    }
}

/// Short ways to vary a report.
trait Vary {
    fn with(self, change: impl FnOnce(&mut Report)) -> Self;
    fn variant(self, size: &str, difficulty: &str) -> Self;
    fn fixed(self, game: &str) -> Self;
    fn daily(self, puzzle: Date, won_on: Date) -> Self;
    fn signal(self, signal: Feat) -> Self;
}

impl Vary for Report {
    fn with(mut self, change: impl FnOnce(&mut Report)) -> Self {
        change(&mut self);
        self
    }

    fn variant(self, size: &str, difficulty: &str) -> Self {
        self.with(|report| (report.size, report.difficulty) = (size.into(), difficulty.into()))
    }

    fn fixed(self, game: &str) -> Self {
        self.variant("", "")
            .with(|report| (report.game, report.puzzle) = (game.into(), String::new()))
    }

    fn daily(self, puzzle: Date, won_on: Date) -> Self {
        self.with(|report| {
            (report.game, report.puzzle) = ("daily".into(), puzzle.to_string());
            report.win = report.win.map(|win| Win { on: won_on, ..win });
        })
    }

    fn signal(mut self, signal: Feat) -> Self {
        let win = self.win.as_mut().unwrap();
        win.signals = win.signals.with(signal);
        self
    }
}
