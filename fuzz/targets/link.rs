//! Any query opens some puzzle, and that puzzle's own link opens it again.
#![no_main]

use number_match::{progress::Date, puzzle::Seed, session::link::Link};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let parse =
        |query: &str| Link::parse(query, Date::new(2026, 12, 25).unwrap(), &str::to_lowercase);
    let puzzle = parse(query).wish.resolve(None, Seed::from_entropy(1));
    let clean = parse(&puzzle.query());
    assert_eq!(clean.problems, []);
    assert_eq!(clean.wish.resolve(None, Seed::from_entropy(2)), puzzle);
});
