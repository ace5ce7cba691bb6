//! The stream of studies by level, on seeds that were not used for tuning.

use std::collections::HashSet;

use cpu_time::ThreadTime;
use number_match::puzzle::{
    Board,
    grade::{Player, Playout},
    study::{Choices, STREAM_LEVELS, stream_seed_at, stream_study},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const SEEDS: usize = 300;
const GAMES: usize = 100;

pub fn report() {
    println!("Studies: {SEEDS} seeds a level, {GAMES} games a board and player\n");
    println!(
        "| Level | Digits | Legal pairs | Losing pairs | Casual wins \
         | Careful wins | Different boards | Deal, median | Deal, slowest |"
    );
    println!("{}|", "|---".repeat(9));
    let mut random = ChaCha8Rng::from_seed([0; 32]);
    for level in 1..=STREAM_LEVELS {
        print!("| {level} ");
        print_level(level, &mut random);
    }
    println!();
}

fn print_level(level: u32, random: &mut ChaCha8Rng) {
    let (mut boards, mut times) = (Vec::new(), Vec::new());
    for _ in 0..SEEDS {
        let seed = stream_seed_at(random.next_u64(), level);
        let started = ThreadTime::now();
        boards.push(stream_study(&seed).board);
        times.push(1000.0 * started.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);

    let choices: Vec<_> = boards.iter().filter_map(Choices::on).collect();
    let mean = |count: fn(&Choices) -> usize| {
        choices.iter().map(count).sum::<usize>() as f64 / SEEDS as f64
    };
    let [casual, careful] =
        [Player::Casual, Player::Careful].map(|player| percent_won(player, &boards, random));
    let different: HashSet<_> = boards.iter().map(Board::to_digits).collect();
    println!(
        "| {} | {:.1} | {:.1} | {casual:.1}% | {careful:.1}% | {} | {:.1} ms | {:.1} ms |",
        boards[0].live_count(),
        mean(|it| it.winning.len() + it.losing.len()),
        mean(|it| it.losing.len()),
        different.len(),
        times[SEEDS / 2],
        times[SEEDS - 1],
    );
}

fn percent_won(player: Player, boards: &[Board], random: &mut ChaCha8Rng) -> f64 {
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut wins = 0;
    for playout in boards.iter().filter_map(Playout::new) {
        let games = (0..GAMES).map(|_| playout.is_won_by(player, &mut below));
        wins += games.filter(|&is_won| is_won).count();
    }
    100.0 * wins as f64 / (boards.len() * GAMES) as f64
}
