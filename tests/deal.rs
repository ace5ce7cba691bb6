#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use std::{collections::HashSet, sync::LazyLock};

use number_match::puzzle::{
    COLUMNS, Deal, Dealer, Difficulty, Rules, Seed, Size, Step, clears, deal,
    grade::{
        Player, Playout, depths, looks_varied, neighbours_that_pair, reading_order_clears,
        rows_are_mixed,
    },
    has_pair,
};
use proptest::{prelude::*, sample::select};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const SEEDS: usize = 20;
const DEALERS: [Dealer; 2] = [Dealer::First, Dealer::Second];

#[derive(Clone, Copy, Debug, PartialEq)]
struct Variant {
    dealer: Dealer,
    size: Size,
    difficulty: Difficulty,
}

impl Variant {
    fn all_of(dealer: Dealer) -> impl Iterator<Item = Self> {
        Size::ALL.into_iter().flat_map(move |size| {
            Difficulty::ALL.map(|difficulty| Self {
                dealer,
                size,
                difficulty,
            })
        })
    }

    fn deal(self, seed: &str) -> Deal {
        self.dealer
            .deal(&Seed::new(seed).unwrap(), self.size, self.difficulty)
    }

    fn deal_numbered(self, number: usize) -> Deal {
        self.deal(&format!("test-{number}"))
    }

    fn sample(self) -> &'static [Deal] {
        &SAMPLES
            .iter()
            .find(|(variant, _)| *variant == self)
            .unwrap()
            .1
    }

    /// A player's wins in a thousand games, on each board of the sample, from the fewest.
    fn win_rates(self, player: Player, games: usize) -> Vec<usize> {
        let mut random = ChaCha8Rng::from_seed([7; 32]);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let mut rates: Vec<_> = (self.sample().iter())
            .map(|deal| Playout::new(&deal.board).unwrap())
            .map(|playout| {
                (0..games)
                    .filter(|_| playout.is_won_by(player, &mut below))
                    .count()
            })
            .map(|wins| 1000 * wins / games)
            .collect();
        rates.sort_unstable();
        rates
    }
}

/// Twenty seeds of each of the sixteen variants, from each dealer.
static SAMPLES: LazyLock<Vec<(Variant, [Deal; SEEDS])>> = LazyLock::new(|| {
    let sample = |variant: Variant| std::array::from_fn(|number| variant.deal_numbered(number));
    let variants = DEALERS.into_iter().flat_map(Variant::all_of);
    variants.map(|variant| (variant, sample(variant))).collect()
});

fn assert_keeps_its_promises(Deal { board, route }: &Deal, variant: Variant) {
    let Variant {
        dealer,
        size,
        difficulty,
    } = variant;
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
    if dealer == Dealer::Second {
        assert!(rows_are_mixed(board), "{digits}");
        let is_easy = difficulty == Difficulty::Easy;
        assert_eq!(reading_order_clears(board), is_easy, "{digits}");
    }
}

#[test]
fn every_board_is_full_varied_and_cleared_by_its_route() {
    for (variant, deals) in SAMPLES.iter() {
        for deal in deals {
            assert_keeps_its_promises(deal, *variant);
        }
    }
}

#[test]
fn dealing_again_gives_the_same_board_and_route() {
    for variant in Variant::all_of(Dealer::First) {
        for (number, dealt) in variant.sample().iter().enumerate().rev() {
            let seed = Seed::new(&format!("test-{number}")).unwrap();
            assert_eq!(&deal(&seed, variant.size, variant.difficulty), dealt);
        }
    }
    for variant in Variant::all_of(Dealer::Second) {
        assert_eq!(variant.deal_numbered(0), variant.sample()[0]);
    }
}

#[test]
fn all_320_boards_of_both_dealers_are_distinct() {
    let deals = SAMPLES.iter().flat_map(|(_, deals)| deals);
    let boards: HashSet<_> = deals.map(|deal| deal.board.to_digits()).collect();
    assert_eq!(boards.len(), 2 * 320);
}

#[test]
fn mean_depth_rises_with_difficulty_at_every_size() {
    for levels in SAMPLES.chunks(Difficulty::ALL.len()) {
        // Every level has as many pairs, so totals compare as means do.
        let total = |(_, deals): &(Variant, [Deal; SEEDS])| {
            let depths_of = |deal: &Deal| depths(&deal.board, &deal.route.0).unwrap();
            deals.iter().flat_map(depths_of).sum::<usize>()
        };
        let totals: Vec<_> = levels.iter().map(total).collect();
        assert!(
            totals.is_sorted_by(|a, b| a < b),
            "{:?}: {totals:?}",
            levels[0].0
        );
    }
}

#[test]
fn careless_play_wins_the_first_dealers_boards_as_often_as_the_level_says() {
    let bands = [400..=1000, 150..=300, 40..=100, 0..=15];
    for variant in Variant::all_of(Dealer::First) {
        let median = variant.win_rates(Player::Careless, 200)[SEEDS / 2];
        assert!(
            bands[variant.difficulty as usize].contains(&median),
            "{variant:?}: {median}‰"
        );
    }
}

#[test]
fn casual_play_wins_the_second_dealers_boards_as_often_as_the_level_says() {
    let bands = [400..=750, 150..=300, 30..=100, 0..=15];
    for variant in Variant::all_of(Dealer::Second) {
        let median = variant.win_rates(Player::Casual, 200)[SEEDS / 2];
        assert!(
            bands[variant.difficulty as usize].contains(&median),
            "{variant:?}: {median}‰"
        );
    }
}

#[test]
fn strong_play_beats_nine_in_ten_of_the_second_dealers_boards() {
    let least = [950, 800, 500, 300];
    for variant in Variant::all_of(Dealer::Second) {
        let rates = variant.win_rates(Player::Strong, 40);
        assert!(
            rates[SEEDS / 10] >= least[variant.difficulty as usize],
            "{variant:?}: {rates:?}"
        );
    }
}

#[test]
fn the_second_dealers_neighbours_pair_about_as_often_as_random_digits_do() {
    for variant in Variant::all_of(Dealer::Second) {
        let deals = variant.sample().iter();
        let pairing: usize = deals.map(|deal| neighbours_that_pair(&deal.board)).sum();
        let percent = 100 * pairing / (SEEDS * (variant.size.cells() - 1));
        let most = if variant.difficulty == Difficulty::Easy {
            27
        } else {
            22
        };
        assert!((18..=most).contains(&percent), "{variant:?}: {percent}%");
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
        for dealer in DEALERS {
            let variant = Variant { dealer, size, difficulty };
            assert_keeps_its_promises(&variant.deal(&seed), variant);
        }
    }
}
