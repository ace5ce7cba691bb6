//! The difficulty tables, from players and random numbers that the dealers do not use.

use cpu_time::ThreadTime;
use number_match::puzzle::{
    Deal, Dealer, Difficulty, Seed, Size,
    grade::{
        Player, Playout, depths, looks_varied, neighbours_that_pair, reading_order_clears,
        rows_are_mixed,
    },
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const SEEDS: usize = 100;

/// Each player, and its games a board.
const PLAYERS: [(Player, usize); 4] = [
    (Player::Careless, 400),
    (Player::Casual, 1000),
    (Player::Careful, 200),
    (Player::Strong, 100),
];

/// By level, the percent of games that careless play wins on the first dealer's median board,
const CARELESS_BANDS: [(f64, f64); 4] = [(40.0, 100.0), (15.0, 30.0), (4.0, 10.0), (0.0, 1.5)];
/// that casual play wins on the second dealer's,
const CASUAL_BANDS: [(f64, f64); 4] = [(40.0, 75.0), (15.0, 30.0), (3.0, 10.0), (0.0, 1.5)];
/// and that strong play wins on at least nine in ten of the second dealer's boards.
const STRONG_FLOORS: [f64; 4] = [95.0, 80.0, 50.0, 30.0];

/// One board's figures. Shares are in percent.
struct Measures {
    /// In the order of [`PLAYERS`].
    wins: [f64; 4],
    neighbours_that_pair: f64,
    mean_depth: f64,
    falls_to_reading_order: bool,
    is_varied: bool,
    has_mixed_rows: bool,
    deal_millis: f64,
}

/// The boards of one variant.
struct Sample(Vec<Measures>);

pub fn report() {
    print_table(Dealer::Second);
}

pub fn report_first_dealer() {
    print_table(Dealer::First);
}

fn print_table(dealer: Dealer) {
    println!("{dealer:?} dealer: {SEEDS} seeds a variant; games a board: {PLAYERS:?}\n");
    println!(
        "| Level | Size | Careless | Casual | Casual, 10th–90th percentile | Careful | Strong \
             | Boards where strong meets the floor | Neighbours that pair | Mixed rows \
             | Cleared in reading order | Mean depth | Deal, p95 | Meets its goals |"
    );
    println!("{}|", "|---".repeat(14));
    let mut random = ChaCha8Rng::from_seed([0; 32]);
    for difficulty in Difficulty::ALL {
        for size in Size::ALL {
            let seeds = (0..SEEDS).filter_map(|number| Seed::new(&format!("audit-{number}")));
            let boards =
                seeds.map(|seed| measure(|| dealer.deal(&seed, size, difficulty), &mut random));
            print_row(dealer, size, difficulty, &Sample(boards.collect()));
        }
    }
    println!();
}

fn measure(deal: impl FnOnce() -> Deal, random: &mut ChaCha8Rng) -> Measures {
    let started = ThreadTime::now();
    let Deal { board, route } = deal();
    let deal_millis = 1000.0 * started.elapsed().as_secs_f64();

    let playout = Playout::new(&board).expect("a starting board");
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let depths = depths(&board, &route.0).expect("a legal route");
    Measures {
        wins: PLAYERS.map(|(player, games)| {
            let won = (0..games).filter(|_| playout.is_won_by(player, &mut below));
            percent(won.count(), games)
        }),
        neighbours_that_pair: percent(neighbours_that_pair(&board), board.cells().len() - 1),
        mean_depth: depths.iter().sum::<usize>() as f64 / depths.len() as f64,
        falls_to_reading_order: reading_order_clears(&board),
        is_varied: looks_varied(&board),
        has_mixed_rows: rows_are_mixed(&board),
        deal_millis,
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

impl Sample {
    fn count(&self, holds: impl Fn(&Measures) -> bool) -> usize {
        self.0.iter().filter(|board| holds(board)).count()
    }

    fn mean(&self, figure: impl Fn(&Measures) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.0.len() as f64
    }

    fn percentile(&self, rank: usize, figure: impl Fn(&Measures) -> f64) -> f64 {
        let mut figures: Vec<_> = self.0.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() * rank / 100]
    }

    fn wins(&self, rank: usize, player: Player) -> f64 {
        self.percentile(rank, |board| board.wins[player as usize])
    }
}

fn print_row(dealer: Dealer, size: Size, difficulty: Difficulty, sample: &Sample) {
    let level = difficulty as usize;
    let [careless, casual, careful, strong] = PLAYERS.map(|(player, _)| sample.wins(50, player));
    let beatable =
        sample.count(|board| board.wins[Player::Strong as usize] >= STRONG_FLOORS[level]);
    let mixed = sample.count(|board| board.has_mixed_rows);
    let in_reading_order = sample.count(|board| board.falls_to_reading_order);

    let is_in = |(least, most), wins| (least..=most).contains(&wins);
    let meets_dealers_goals = match dealer {
        Dealer::First => is_in(CARELESS_BANDS[level], careless),
        Dealer::Second => {
            is_in(CASUAL_BANDS[level], casual) && 10 * beatable >= 9 * SEEDS && mixed == SEEDS
        }
    };
    let meets_reading_goal = match difficulty {
        Difficulty::Easy => in_reading_order == SEEDS,
        Difficulty::Medium => true,
        Difficulty::Hard | Difficulty::Expert => in_reading_order == 0,
    };
    let all_are_varied = sample.count(|board| board.is_varied) == SEEDS;
    println!(
        "| {difficulty:?} | 9×{} | {careless:.1}% | {casual:.1}% | {:.1}–{:.1}% | {careful:.0}% \
         | {strong:.0}% | {beatable} | {:.0}% | {mixed} | {in_reading_order} | {:.2} | {:.0} ms | {} |",
        size.rows(),
        sample.wins(10, Player::Casual),
        sample.wins(90, Player::Casual),
        sample.mean(|board| board.neighbours_that_pair),
        sample.mean(|board| board.mean_depth),
        sample.percentile(95, |board| board.deal_millis),
        if meets_dealers_goals && meets_reading_goal && all_are_varied {
            "yes"
        } else {
            "NO"
        },
    );
}
