//! How stages harden, by a player and random numbers that the dealer does not use, and what the
//! solver makes of them.

use std::time::Duration;

use cpu_time::ThreadTime;
use number_match::puzzle::{
    Position, Route, Ruleset, Seed, Step, adds_in,
    coach::Traps,
    stages::{Outcome, Progress, StageReview, check, deal_stage, find_trap, review, solve},
};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

use crate::players;

const STAGES: [u32; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 100];
const RUNS: usize = 100;
const GAMES: usize = 50;

/// Of each stage's boards, the check follows a casual game on this many.
const CHECKED_GAMES: usize = 5;

/// Of each stage's boards, the coach is measured on this many.
const COACHED_RUNS: usize = 10;

pub fn report() {
    let random = &mut ChaCha8Rng::from_seed([0; 32]);
    println!("Stages: {RUNS} runs, {GAMES} casual games a board\n");
    println!(
        "| Stage | Cleared | 10th–90th percentile of boards | Topmost pair | Deal, median | Deal, slowest |"
    );
    println!("|---|---|---|---|---|---|");
    let stages = STAGES.map(|stage| measure_stage(stage, random));

    println!("\nHints, from the start of each of those boards with no route known\n");
    measure_hints(stages.as_flattened());

    println!("\nCheck, in every position of {CHECKED_GAMES} casual games a stage\n");
    let starts = stages.iter().flat_map(|starts| &starts[..CHECKED_GAMES]);
    measure_checks(starts, random);
    println!();
}

pub fn report_coach() {
    let random = &mut ChaCha8Rng::from_seed([1; 32]);
    let of_stage = |stage| (0..COACHED_RUNS).map(move |run| start_of(run, stage));
    let starts: Vec<_> = STAGES.into_iter().flat_map(of_stage).collect();
    println!(
        "Stages: the review of a casual game on each of {} boards\n",
        starts.len()
    );
    let mut times = Vec::new();
    // By whether the stage was cleared: the reviews with a step at fault, and those proved.
    let (mut faults, mut proved, mut at_par) = ([0; 2], [0; 2], 0);
    for start in &starts {
        let steps: Vec<_> = casual_steps(start, random).map(|(step, _)| step).collect();
        let cleared = usize::from(start.is_cleared_by(&steps));
        match timed(&mut times, || review(start, &steps, &[])) {
            StageReview::Fault(fault) => {
                faults[cleared] += 1;
                proved[cleared] += usize::from(fault.loss.is_proved);
            }
            StageReview::NoFault if cleared == 1 => at_par += 1,
            other => panic!("{other:?} on {}", start.board().to_digits()),
        }
    }
    println!("Lost: {}, proved: {}", faults[0], proved[0]);
    println!(
        "Over par: {}, proved: {}. At par: {at_par}",
        faults[1], proved[1]
    );
    print_times("Review", &mut times);

    println!("\nTraps, at every pair that hints give on those boards\n");
    let (mut times, mut found, mut safe, mut undecided) = (Vec::new(), 0, 0, 0);
    for start in &starts {
        let route = solve(start, &[], &mut |_| {})
            .route()
            .cloned()
            .unwrap_or_default()
            .0;
        for played in (0..route.len()).filter(|&it| route[it] != Step::Add) {
            let position = start.after(&route[..played]).expect("a legal route");
            match timed(&mut times, || {
                find_trap(&position, &Route(route[played..].to_vec()))
            }) {
                Traps::Found(..) => found += 1,
                Traps::AllSafe => safe += 1,
                Traps::WinIsGone | Traps::Unknown => undecided += 1,
            }
        }
    }
    let share = 100.0 * f64::from(found) / f64::from(found + undecided);
    println!(
        "Trap: {found}. All safe: {safe}. Undecided: {undecided}. Marked, at least: {share:.1}%"
    );
    print_times("Trap", &mut times);
    println!();
}

fn start_of(run: usize, stage: u32) -> Position {
    let seed = Seed::new(&format!("audit-{run}")).expect("a tidy seed");
    Position::new(Ruleset::STAGES, deal_stage(&seed, stage).board)
}

fn measure_stage(stage: u32, random: &mut ChaCha8Rng) -> [Position; RUNS] {
    let mut times = Vec::new();
    let starts = std::array::from_fn(|run| timed(&mut times, || start_of(run, stage)));
    let percent_cleared = |start: &Position| {
        let ends = (0..GAMES).filter_map(|_| casual_game(start, random).last());
        100 * ends.filter(|end| end.board().is_cleared()).count() / GAMES
    };
    let rates = &mut starts.each_ref().map(percent_cleared);
    println!(
        "| {stage} | {}% | {}–{}% | {}% | {:.1?} | {:.1?} |",
        (rates.iter().sum::<usize>() + RUNS / 2) / RUNS,
        percentile(rates, 10),
        percentile(rates, 90),
        100 * starts.iter().filter(|it| topmost_wins(it)).count() / RUNS,
        percentile(&mut times, 50),
        percentile(&mut times, 100),
    );
    starts
}

/// The positions of one game in which an Add waits until no pair is left.
fn casual_game(start: &Position, random: &mut ChaCha8Rng) -> impl Iterator<Item = Position> {
    std::iter::once(start.clone()).chain(casual_steps(start, random).map(|(_, after)| after))
}

/// Its steps, each with the position that it leads to.
fn casual_steps(
    start: &Position,
    random: &mut ChaCha8Rng,
) -> impl Iterator<Item = (Step, Position)> {
    let mut position = start.clone();
    std::iter::from_fn(move || {
        let step = players::casual(position.board(), random).map_or(Step::Add, Step::Pair);
        position.play(step).ok()?;
        Some((step, position.clone()))
    })
}

/// Always takes a pair of the first digit in reading order that has one, and adds only when stuck.
fn topmost_wins(start: &Position) -> bool {
    let game = std::iter::successors(Some(start.clone()), |position| {
        let topmost = position.pairs().min_by_key(|pair| pair.cells());
        position
            .after(&[topmost.map_or(Step::Add, Step::Pair)])
            .ok()
    });
    game.last().is_some_and(|end| end.board().is_cleared())
}

fn measure_hints(starts: &[Position]) {
    let (mut first_times, mut times) = (Vec::new(), Vec::new());
    let (mut by_adds, mut proved, mut finished, mut won) = ([0; 6], 0, 0, 0);
    for start in starts {
        let (clock, mut first_time, mut ran_out) = (ThreadTime::now(), None, false);
        let listen = &mut |progress| match progress {
            Progress::Better(_) => first_time = first_time.or(Some(clock.elapsed())),
            Progress::Percent(percent) => ran_out = percent == 99,
        };
        let outcome = timed(&mut times, || solve(start, &[], listen));
        first_times.extend(first_time);
        finished += usize::from(!ran_out);
        if let Outcome::Clearable { route, fewest_adds } = outcome {
            by_adds[adds_in(&route.0)] += 1;
            proved += usize::from(fewest_adds.is_some());
            won += usize::from(hints_win(start.clone(), route));
        }
    }
    println!("Boards: {}. Won by following hints: {won}", starts.len());
    println!("Routes with 0 to 5 Adds: {by_adds:?}. Fewest Adds proved: {proved}");
    println!("Fewest moves proved too: {finished}");
    print_times("First route", &mut first_times);
    print_times("Final answer", &mut times);
}

/// Takes the first step of each answer, and asks again with the rest as known.
fn hints_win(mut position: Position, mut route: Route) -> bool {
    while let Some((&step, rest)) = route.0.split_first() {
        position.play(step).expect("a legal hint");
        let outcome = solve(&position, &[Route(rest.to_vec())], &mut |_| {});
        route = outcome.route().cloned().unwrap_or_default();
    }
    position.board().is_cleared()
}

fn measure_checks<'a>(starts: impl Iterator<Item = &'a Position>, random: &mut ChaCha8Rng) {
    let mut times = Vec::new();
    let (mut yes, mut no, mut unknown) = (0, 0, 0);
    for start in starts {
        for position in casual_game(start, random) {
            match timed(&mut times, || check(&position, &[], &mut |_| {})) {
                Outcome::Clearable { .. } => yes += 1,
                Outcome::Unclearable => no += 1,
                Outcome::Unknown => unknown += 1,
            }
        }
    }
    println!("Yes: {yes}. No: {no}. Unknown: {unknown}");
    print_times("Answer", &mut times);
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let clock = ThreadTime::now();
    let result = work();
    times.push(clock.elapsed());
    result
}

fn print_times(name: &str, times: &mut [Duration]) {
    let [median, p95, p99, slowest] = [50, 95, 99, 100].map(|percent| percentile(times, percent));
    println!("{name}: median {median:.1?}, p95 {p95:.1?}, p99 {p99:.1?}, slowest {slowest:.1?}");
}

fn percentile<T: Copy + Ord>(figures: &mut [T], percent: usize) -> T {
    figures.sort_unstable();
    figures[(figures.len() - 1) * percent / 100]
}
