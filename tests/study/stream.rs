use std::collections::HashSet;

use number_match::puzzle::study::{STREAM_LEVELS, stream_level, stream_seed, stream_study};
use number_match::puzzle::{Deal, Rules, Seed, adds_in, clears};
use proptest::prelude::*;

use crate::brute_force::BruteForce;
use crate::seeded;

proptest! {
    #![proptest_config(seeded::cases(128))]

    #[test]
    fn any_seed_deals_a_tidy_study_and_its_route(seed in "[a-z0-9_é数-]{1,64}") {
        let Deal { board, route } = stream_study(&Seed::new(&seed).unwrap());
        prop_assert!(BruteForce::default().is_study(&board));
        prop_assert!((2..=4).contains(&board.rows()) && board.empty_rows().count() == 0);
        prop_assert!(clears(Rules::MATCH, &board, &route.0) && adds_in(&route.0) == 0);
    }

    #[test]
    fn a_seed_fits_the_streak(entropy in prop_oneof![any::<u64>(), u64::MAX - 30..]) {
        for (streak, level) in [(0, 1), (2, 1), (3, 2), (20, 7), (21, 8), (u32::MAX, 8)] {
            let seed = stream_seed(entropy, streak);
            prop_assert_eq!((stream_level(&seed), seed.as_str().len()), (level, 6));
        }
    }
}

#[test]
fn each_level_is_harder_than_the_one_before() {
    let mut boards = HashSet::new();
    let mut chance_at = |streak| -> f64 {
        let chances = (0..20).map(|number| {
            let board = stream_study(&stream_seed(number * 1_000_003, streak)).board;
            assert!(boards.insert(board.to_digits()), "a board came twice");
            BruteForce::default().chance(&board)
        });
        chances.map(f64::ln).sum()
    };
    let chances: Vec<_> = (0..STREAM_LEVELS).map(|step| chance_at(3 * step)).collect();
    assert!(chances.is_sorted_by(|a, b| a > b), "{chances:?}");
}
