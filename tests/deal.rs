#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use std::{collections::HashSet, sync::LazyLock};

use number_match::puzzle::{
    COLUMNS, Deal, Difficulty, Rules, Seed, Size, Step, clears, deal,
    grade::{Playout, depths, looks_varied, reading_order_clears},
    has_pair,
};
use proptest::{prelude::*, sample::select};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const SEEDS: usize = 20;

struct Dealt {
    seed: Seed,
    size: Size,
    difficulty: Difficulty,
    deal: Deal,
}

/// Twenty seeds of each of the sixteen variants.
static SAMPLE: LazyLock<Vec<Dealt>> = LazyLock::new(|| {
    let mut sample = Vec::new();
    for size in Size::ALL {
        for difficulty in Difficulty::ALL {
            sample.extend((0..SEEDS).map(|number| {
                let seed = Seed::new(&format!("test-{number}")).unwrap();
                let deal = deal(&seed, size, difficulty);
                Dealt {
                    seed,
                    size,
                    difficulty,
                    deal,
                }
            }));
        }
    }
    sample
});

fn variant(size: Size, difficulty: Difficulty) -> impl Iterator<Item = &'static Deal> {
    let is_wanted = move |dealt: &&Dealt| dealt.size == size && dealt.difficulty == difficulty;
    SAMPLE.iter().filter(is_wanted).map(|dealt| &dealt.deal)
}

fn assert_keeps_its_promises(Deal { board, route }: &Deal, size: Size, difficulty: Difficulty) {
    let digits = board.to_digits();
    assert_eq!((board.columns(), board.rows()), (COLUMNS, size.rows()));
    assert_eq!(board.live_count(), size.cells(), "{digits}");
    assert!(has_pair(Rules::MATCH, board), "{digits}");
    assert!(!route.0.contains(&Step::Add), "{digits}");
    assert!(clears(Rules::MATCH, board, &route.0), "{digits}");
    assert!(looks_varied(board), "{digits}");
    if matches!(difficulty, Difficulty::Hard | Difficulty::Expert) {
        assert!(!reading_order_clears(board), "{digits}");
    }
}

#[test]
fn every_board_is_full_varied_and_cleared_by_its_route() {
    for dealt in SAMPLE.iter() {
        assert_keeps_its_promises(&dealt.deal, dealt.size, dealt.difficulty);
    }
}

#[test]
fn dealing_again_gives_the_same_board_and_route() {
    for dealt in SAMPLE.iter().rev() {
        assert_eq!(deal(&dealt.seed, dealt.size, dealt.difficulty), dealt.deal);
    }
}

#[test]
fn all_320_boards_are_distinct() {
    let boards: HashSet<_> = SAMPLE
        .iter()
        .map(|dealt| dealt.deal.board.to_digits())
        .collect();
    assert_eq!(boards.len(), 320);
}

#[test]
fn mean_depth_rises_with_difficulty_at_every_size() {
    for size in Size::ALL {
        // Every level has as many pairs, so totals compare as means do.
        let totals = Difficulty::ALL.map(|difficulty| {
            let deals = variant(size, difficulty);
            deals
                .flat_map(|deal| depths(&deal.board, &deal.route.0).unwrap())
                .sum::<usize>()
        });
        assert!(totals.is_sorted_by(|a, b| a < b), "{size:?}: {totals:?}");
    }
}

#[test]
fn careless_play_wins_as_often_as_the_level_says_at_every_size() {
    const GAMES: usize = 200;
    let bands_per_mille = [400..=1000, 150..=300, 40..=100, 0..=15];
    let mut random = ChaCha8Rng::from_seed([7; 32]);
    let mut any = |legal: usize| random.next_u32() as usize % legal;
    for (difficulty, band) in Difficulty::ALL.into_iter().zip(bands_per_mille) {
        for size in Size::ALL {
            let mut wins: Vec<_> = variant(size, difficulty)
                .map(|deal| Playout::new(&deal.board).unwrap())
                .map(|playout| (0..GAMES).filter(|_| playout.wins(&mut any)).count())
                .collect();
            wins.sort_unstable();
            let median = 1000 * wins[SEEDS / 2] / GAMES;
            assert!(band.contains(&median), "{size:?} {difficulty:?}: {median}‰");
        }
    }
}

#[test]
fn every_character_of_a_long_seed_counts() {
    let plain = "a".repeat(Seed::MAX_CHARS);
    let changed = (0..plain.len()).map(|at| format!("{}b{}", &plain[..at], &plain[at + 1..]));
    let shortened = (1..=plain.len()).map(|length| plain[..length].to_owned());
    let boards: HashSet<_> = changed
        .chain(shortened)
        .map(|seed| deal(&Seed::new(&seed).unwrap(), Size::Rows4, Difficulty::Easy))
        .map(|deal| deal.board.to_digits())
        .collect();
    assert_eq!(boards.len(), 2 * Seed::MAX_CHARS);
}

proptest! {
    #![proptest_config(seeded::cases(48))]

    #[test]
    fn any_seed_deals(
        seed in "[a-z0-9_\\-\u{80}-\u{10ffff}]{1,64}",
        size in select(&Size::ALL[..]),
        difficulty in select(&Difficulty::ALL[..]),
    ) {
        let deal = deal(&Seed::new(&seed).unwrap(), size, difficulty);
        assert_keeps_its_promises(&deal, size, difficulty);
    }
}
