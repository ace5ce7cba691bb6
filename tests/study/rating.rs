use number_match::{
    puzzle::study::{STREAM_LEVELS, stream_seed_at},
    training::Rating,
};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

use self::audit::{PLAYERS, Settled, climb};

#[path = "../../tools/audit/rating.rs"]
#[allow(dead_code)]
mod audit;

fn after(rating: Rating, is_success: bool) -> Rating {
    rating.after(&stream_seed_at(0, rating.level()), is_success)
}

#[test]
fn model_players_settle_in_order_where_they_solve_about_two_in_three() {
    let mut random = ChaCha8Rng::from_seed([3; 32]);
    let settled = [1, 2, 3].map(|index| climb(PLAYERS[index], 1, &mut random));
    assert!(settled.is_sorted_by(|a, b| a.rating < b.rating && a.level < b.level));
    for Settled { percent_solved, .. } in settled {
        assert!((55.0..=80.0).contains(&percent_solved), "{percent_solved}");
    }
}

#[test]
fn successes_lead_through_every_level_and_a_slip_costs_only_a_step() {
    let mut rating = Rating::default();
    let mut levels = Vec::new();
    for tries in 0..80 {
        levels.push(rating.level());
        let slipped = after(rating, false);
        assert!(slipped.points() < rating.points());
        // A newcomer's rating moves faster.
        let most = if tries < 20 { 2 } else { 1 };
        assert!(slipped.level() + most >= rating.level(), "{rating:?}");
        rating = after(rating, true);
    }
    levels.dedup();
    assert_eq!(levels, Vec::from_iter(1..=STREAM_LEVELS));
}
