use proptest::test_runner::{Config, RngSeed};

/// The same `cases` inputs on every run, with no file of past failures.
pub fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1919),
        failure_persistence: None,
        ..Config::default()
    }
}
