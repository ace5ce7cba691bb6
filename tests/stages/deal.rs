use std::collections::HashSet;

use number_match::puzzle::{Deal, Position, Ruleset, Step, adds_in};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

use crate::{dealt, players};

#[test]
fn every_stage_keeps_the_promise_and_has_its_own_board() {
    let mut seen = HashSet::new();
    for seed in ["a", "aa", "k3x9qa", &"🎲".repeat(64)] {
        for stage in (0..=12).chain([100, u32::MAX]) {
            let Deal { board, route } = dealt(seed, stage);
            let digits = board.to_digits();
            assert!((27..=36).contains(&digits.len()), "{digits}");
            assert!(!digits.contains('0'), "{digits}");
            let start = Position::new(Ruleset::STAGES, board);
            assert!((1..=6).contains(&start.pairs().count()), "{digits}");
            assert!(start.is_cleared_by(&route.0), "{digits}");
            assert!(adds_in(&route.0) <= 2, "{digits}");
            assert!(seen.insert(digits), "{seed}, stage {stage}");
        }
    }
}

/// The percentage of 1,000 casual games, on 50 boards, that clear this stage.
fn casual_clear_rate(stage: u32) -> usize {
    let random = &mut ChaCha8Rng::from_seed([0; 32]);
    let mut wins = 0;
    for run in 0..50 {
        let board = dealt(&format!("harder-{run}"), stage).board;
        for _ in 0..20 {
            let mut position = Position::new(Ruleset::STAGES, board.clone());
            let mut choose =
                |board: &_| players::casual(board, random).map_or(Step::Add, Step::Pair);
            while position.play(choose(position.board())).is_ok() {}
            wins += usize::from(position.board().is_cleared());
        }
    }
    wins / 10
}

#[test]
fn stages_harden_for_the_casual_player() {
    for (stage, band) in [(1, 75..=100), (5, 48..=62), (10, 20..=35), (100, 20..=35)] {
        let rate = casual_clear_rate(stage);
        assert!(band.contains(&rate), "stage {stage}: {rate}%");
    }
}
