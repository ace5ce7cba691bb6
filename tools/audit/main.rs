//! Measures the game on seeds that were not used for tuning.
//!
//! `cargo run --release --example audit` prints every part; add a part's name to print only that.

mod coach;
mod difficulty;
mod players;
mod rating;
mod solver;
mod stages;
mod studies;

use std::process::ExitCode;

const PARTS: &[(&str, fn())] = &[
    ("difficulty", difficulty::report),
    ("first-dealer", difficulty::report_first_dealer),
    ("solver", solver::report),
    ("coach", coach::report),
    ("traps", coach::report_traps),
    ("studies", studies::report),
    ("rating", rating::report),
    ("stages", stages::report),
    ("stages-coach", stages::report_coach),
];

fn main() -> ExitCode {
    let wanted = std::env::args().nth(1);
    let chosen: Vec<_> = PARTS
        .iter()
        .filter(|(name, _)| wanted.as_deref().is_none_or(|wanted| wanted == *name))
        .collect();
    if chosen.is_empty() {
        let names: Vec<_> = PARTS.iter().map(|(name, _)| *name).collect();
        eprintln!("usage: audit [{}]", names.join(" | "));
        return ExitCode::FAILURE;
    }
    for (_, report) in chosen {
        report();
    }
    ExitCode::SUCCESS
}
