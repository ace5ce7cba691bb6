//! Any query is read, and the link of a puzzle that it opens opens that puzzle again.
#![no_main]

use number_match::{
    link::{LinkTarget, ParsedLink},
    progress::Date,
};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let today = Date::new(2026, 12, 25).unwrap();
    let parse = |query: &str| ParsedLink::parse(query, today, &str::to_lowercase);
    let puzzle = match parse(query).target {
        LinkTarget::Puzzle(puzzle) => puzzle,
        other => other.new_game(1),
    };
    let clean = parse(&puzzle.query());
    assert_eq!(clean.problems, []);
    assert_eq!(clean.target, LinkTarget::Puzzle(puzzle));
});
