//! Measures the ratings of the stream's levels, and lets model players climb the stream.

use number_match::{
    puzzle::{
        Board, Seed,
        grade::visibility,
        study::{Choices, STREAM_LEVELS, stream_seed_at, stream_study},
    },
    training::{LEVEL_RATINGS, Rating},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// The casual player, who now sees through this many in a hundred losing pairs and avoids them.
#[derive(Clone, Copy)]
pub struct Spotter(pub u32);

pub const PLAYERS: [Spotter; 5] = [
    Spotter(0),
    Spotter(60),
    Spotter(80),
    Spotter(90),
    Spotter(97),
];

const SEEDS: usize = 200;
const GAMES: usize = 10;
const CLIMBERS: usize = 10;
/// Each climber plays twice as many studies, and counts as settled in the second half.
const SETTLING: usize = 100;

impl Spotter {
    fn solves(self, start: &Board, random: &mut ChaCha8Rng) -> bool {
        let mut board = start.clone();
        while !board.is_cleared() {
            let Choices {
                winning,
                mut losing,
            } = Choices::on(&board).expect("no slip was made");
            losing.retain(|_| random.next_u32() % 100 >= self.0);
            let tickets: Vec<_> = (winning.iter().chain(&losing))
                .flat_map(|&pair| std::iter::repeat_n(pair, visibility(&board, pair)))
                .collect();
            let pair = tickets[random.next_u32() as usize % tickets.len()];
            if losing.contains(&pair) {
                return false;
            }
            let mut cells = board.cells().to_vec();
            pair.cells().into_iter().for_each(|cell| cells[cell] = None);
            board = Board::new(cells, board.columns()).expect("it keeps its shape");
        }
        true
    }
}

/// Means over the second half of a climb.
#[derive(Default)]
pub struct Settled {
    pub rating: f64,
    pub level: f64,
    pub percent_solved: f64,
}

/// `climbers` newcomers each play the studies that their rating picks.
pub fn climb(player: Spotter, climbers: usize, random: &mut ChaCha8Rng) -> Settled {
    let mut settled = Settled::default();
    let share = 1.0 / (climbers * SETTLING) as f64;
    for _ in 0..climbers {
        let mut rating = Rating::default();
        for played in 0..2 * SETTLING {
            let level = rating.level();
            let seed = stream_seed_at(random.next_u64(), level);
            let is_solved = player.solves(&stream_study(&seed).board, random);
            rating = rating.after(&seed, is_solved);
            if played >= SETTLING {
                settled.rating += share * f64::from(rating.points());
                settled.level += share * f64::from(level);
                settled.percent_solved += share * if is_solved { 100.0 } else { 0.0 };
            }
        }
    }
    settled
}

pub fn report() {
    let mut random = ChaCha8Rng::from_seed([1; 32]);
    print_levels(&mut random);
    println!(
        "Climbs: {CLIMBERS} a player, over studies {} to {}\n",
        SETTLING + 1,
        2 * SETTLING
    );
    println!(
        "| Losing pairs seen | Rating | Level | Solved |\n{}|",
        "|---".repeat(4)
    );
    for player in PLAYERS {
        let Settled {
            rating,
            level,
            percent_solved,
        } = climb(player, CLIMBERS, &mut random);
        println!(
            "| {}% | {rating:.0} | {level:.1} | {percent_solved:.0}% |",
            player.0
        );
    }
    println!();
}

/// A level lies as far above the first as the players' mean odds on it are worse.
fn print_levels(random: &mut ChaCha8Rng) {
    println!("Ratings: {SEEDS} seeds a level, {GAMES} games a board and player\n");
    let names = PLAYERS
        .map(|player| format!("Sees {}%", player.0))
        .join(" | ");
    println!(
        "| Level | {names} | Measured | In use |\n{}|",
        "|---".repeat(PLAYERS.len() + 3)
    );
    let mut first_lead = None;
    for (level, in_use) in (1..=STREAM_LEVELS).zip(LEVEL_RATINGS) {
        let seeds: Vec<Seed> = (0..SEEDS)
            .map(|_| stream_seed_at(random.next_u64(), level))
            .collect();
        let boards: Vec<_> = seeds.iter().map(|seed| stream_study(seed).board).collect();
        let shares = PLAYERS.map(|player| {
            let games = boards.iter().flat_map(|board| [board; GAMES]);
            games.filter(|board| player.solves(board, random)).count() as f64
                / (SEEDS * GAMES) as f64
        });
        let leads = shares.map(|share| 400.0 * (share / (1.0 - share)).log10());
        let lead = leads.iter().sum::<f64>() / leads.len() as f64;
        let measured = f64::from(LEVEL_RATINGS[0]) + *first_lead.get_or_insert(lead) - lead;
        let shares = shares
            .map(|share| format!("{:.0}%", 100.0 * share))
            .join(" | ");
        println!("| {level} | {shares} | {measured:.0} | {in_use} |");
    }
    println!();
}
