//! The difficulty table, from playouts and random numbers that the dealer does not use.

use std::time::Instant;

use number_match::puzzle::{
    Deal, Difficulty, Seed, Size, deal,
    grade::{Playout, depths, looks_varied, reading_order_clears},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const SEEDS: usize = 100;
const GAMES: usize = 1000;

/// The least and most careless wins in a thousand games, for each level's median board.
const BANDS: [(usize, usize); 4] = [(400, 1000), (150, 300), (40, 100), (0, 15)];

struct Measures {
    careless_wins: usize,
    mean_depth: f64,
    falls_to_reading_order: bool,
    is_varied: bool,
    deal_micros: usize,
}

pub fn report() {
    println!("Difficulty: {SEEDS} seeds a variant, {GAMES} careless games a board\n");
    println!(
        "| Level | Size | Median win rate | 10th–90th percentile | Boards in band | Mean depth \
         | Cleared in reading order | Varied | Deal, p95 | Meets the goal |"
    );
    println!("{}|", "|---".repeat(10));
    let mut random = ChaCha8Rng::from_seed([0; 32]);
    for difficulty in Difficulty::ALL {
        for size in Size::ALL {
            let boards: Vec<_> = (0..SEEDS)
                .map(|number| measure(number, size, difficulty, &mut random))
                .collect();
            print_row(size, difficulty, &boards);
        }
    }
    println!();
}

fn measure(number: usize, size: Size, difficulty: Difficulty, random: &mut ChaCha8Rng) -> Measures {
    let seed = Seed::new(&format!("audit-{number}")).expect("a tidy seed");
    let started = Instant::now();
    let Deal { board, route } = deal(&seed, size, difficulty);
    let deal_micros = started.elapsed().as_micros() as usize;

    let playout = Playout::new(&board).expect("a starting board");
    let mut any = |legal: usize| random.next_u32() as usize % legal;
    let depths = depths(&board, &route.0).expect("a legal route");
    Measures {
        careless_wins: (0..GAMES).filter(|_| playout.wins(&mut any)).count(),
        mean_depth: depths.iter().sum::<usize>() as f64 / depths.len() as f64,
        falls_to_reading_order: reading_order_clears(&board),
        is_varied: looks_varied(&board),
        deal_micros,
    }
}

fn print_row(size: Size, difficulty: Difficulty, boards: &[Measures]) {
    let count = |holds: &dyn Fn(&Measures) -> bool| boards.iter().filter(|b| holds(b)).count();
    let percentile = |percent: usize, figure: fn(&Measures) -> usize| {
        let mut figures: Vec<_> = boards.iter().map(figure).collect();
        figures.sort_unstable();
        figures[figures.len() * percent / 100]
    };
    let (least, most) = BANDS[difficulty as usize];
    let in_band = |wins: usize| (least..=most).contains(&(wins * 1000 / GAMES));

    let wins = [50, 10, 90].map(|percent| percentile(percent, |board| board.careless_wins));
    let [median, low, high] = wins.map(|wins| 100.0 * wins as f64 / GAMES as f64);
    let depth = boards.iter().map(|board| board.mean_depth).sum::<f64>() / boards.len() as f64;
    let mindless = count(&|board| board.falls_to_reading_order);
    let varied = count(&|board| board.is_varied);
    let may_be_mindless = matches!(difficulty, Difficulty::Easy | Difficulty::Medium);
    let meets = in_band(wins[0]) && (may_be_mindless || mindless == 0) && varied == boards.len();
    println!(
        "| {difficulty:?} | 9×{} | {median:.1}% | {low:.1}–{high:.1}% | {} | {depth:.2} \
         | {mindless} | {varied} | {} ms | {} |",
        size.rows(),
        count(&|board| in_band(board.careless_wins)),
        percentile(95, |board| board.deal_micros).div_ceil(1000),
        if meets { "yes" } else { "NO" },
    );
}
