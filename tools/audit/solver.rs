//! The solver's figures. Searches are bounded by counts, so only the CPU times vary between runs.

#[path = "../../tests/solve/player.rs"]
pub mod player;

use std::time::Duration;

use cpu_time::ThreadTime;
use number_match::link::{Puzzle, Source};
use number_match::modes;
use number_match::puzzle::solve::{Answer, Ask, Plan, Question, answer};
use number_match::puzzle::{Deal, Dealer, Difficulty, MAX_CELLS, Rules, Seed, Size, Step, adds_in};
use player::{Chance, follow_hints, position, question};

const SEEDS: usize = 100;
/// Games in each of the slow rows.
const FEW: usize = 20;

const HINT_COLUMNS: &str =
    "| From | Games | Won | Mean Adds | Most Adds | Median | p99 | Slowest |";
const PERCENTILES: [usize; 3] = [50, 99, 100];
const RULE: &str = "|---|---|---|---|---|---|---|---|";

pub fn report() {
    let chance = &mut Chance::new(201);
    println!("Check: every position of {SEEDS} careless Expert games a size, no route known\n");
    println!("| Size | Positions | Yes | No | Don't know | Median | p99 | Slowest |");
    println!("{RULE}");
    for size in Size::ALL {
        checks(size, chance);
    }

    println!(
        "\nHints: followed to the end of the game. Those that the last plan does not answer are timed\n"
    );
    println!("{HINT_COLUMNS}\n{RULE}");
    for size in Size::ALL {
        dealt_hints(size, chance);
    }
    classic_hints(chance);

    println!("\nOwn boards: the first hint's route on random digits, each family's count even\n");
    println!("{HINT_COLUMNS}\n{RULE}");
    for (name, rules) in [("Number Match", Rules::MATCH), ("Classic", Rules::CLASSIC)] {
        for cells in [90, 540, 1000, MAX_CELLS] {
            let own = |_| question(Ask::Hint, rules, &chance.even_board(cells), &[], &[]);
            let first_hint = |question, clock: &mut Clock| match clock.answer(&question) {
                Answer::Wins(route) => Some(route.0),
                _ => None,
            };
            print_games(
                &format!("{name}, {cells} cells"),
                (0..FEW).map(own),
                first_hint,
            );
        }
    }
    println!();
}

pub fn dealt(number: usize, size: Size, difficulty: Difficulty) -> Deal {
    let seed = Seed::new(&format!("held-out-{number}")).expect("a tidy seed");
    Dealer::Second.deal(&seed, size, difficulty)
}

fn checks(size: Size, chance: &mut Chance) {
    let (mut clock, mut yes, mut no, mut unknown) = (Clock::default(), 0, 0, 0);
    for number in 0..SEEDS {
        let start = dealt(number, size, Difficulty::Expert).board;
        let steps = chance.careless_game(Rules::MATCH, &start, 0);
        for played in 0..=steps.len() {
            match clock.answer(&question(
                Ask::Check,
                Rules::MATCH,
                &start,
                &steps[..played],
                &[],
            )) {
                Answer::Wins(_) => yes += 1,
                Answer::NotClearable { .. } => no += 1,
                Answer::NoRoute => unknown += 1,
            }
        }
    }
    let (rows, all) = (size.rows(), yes + no + unknown);
    println!(
        "| 9×{rows} | {all} | {yes} | {no} | {unknown} | {} |",
        clock.columns(PERCENTILES)
    );
}

fn dealt_hints(size: Size, chance: &mut Chance) {
    let levels = Difficulty::ALL.into_iter().cycle().take(SEEDS).enumerate();
    let deals: Vec<_> = levels
        .map(|(number, level)| dealt(number, size, level))
        .collect();
    let hint = |deal: &Deal, steps: &[_]| {
        question(
            Ask::Hint,
            Rules::MATCH,
            &deal.board,
            steps,
            std::slice::from_ref(&deal.route),
        )
    };
    let rows = size.rows();
    hints(
        &format!("9×{rows}, the start"),
        deals.iter().map(|deal| hint(deal, &[])),
    );
    let dead_ends = deals
        .iter()
        .cycle()
        .map(|deal| hint(deal, &chance.careless_game(Rules::MATCH, &deal.board, 0)));
    let dead_ends = dead_ends.filter(|question| !position(question).is_cleared());
    hints(
        &format!("9×{rows}, first dead end"),
        dead_ends.take(2 * SEEDS),
    );
}

fn classic_hints(chance: &mut Chance) {
    let classic = Puzzle::new(&modes::CLASSIC, Source::Fixed).expect("Classic's start is fixed");
    let Deal {
        board: start,
        route: par,
    } = classic.deal(1);
    let known = [par];
    for (name, adds) in [("first", 0), ("fourth", 3)] {
        let dead_end = |_| {
            let steps = chance.careless_game(Rules::CLASSIC, &start, adds);
            question(Ask::Hint, Rules::CLASSIC, &start, &steps, &known)
        };
        hints(&format!("Classic, {name} dead end"), (0..FEW).map(dead_end));
    }
}

fn hints(from: &str, questions: impl Iterator<Item = Question>) {
    print_games(from, questions, |question, clock| {
        let mut plan: Option<Plan> = None;
        follow_hints(question, |question| {
            let planned = plan.as_ref().and_then(|plan| plan.answer(question));
            planned.unwrap_or_else(|| {
                let answer = clock.answer(question);
                if let Answer::Wins(route) = &answer {
                    plan = Some(Plan::new(&question.steps.0, &route.0));
                }
                answer
            })
        })
    });
}

/// `play` gives the steps to the win, if it finds any.
fn print_games(
    from: &str,
    questions: impl Iterator<Item = Question>,
    play: impl Fn(Question, &mut Clock) -> Option<Vec<Step>>,
) {
    let mut clock = Clock::default();
    let games: Vec<_> = questions
        .map(|question| play(question, &mut clock))
        .collect();
    let adds: Vec<_> = games.iter().flatten().map(|steps| adds_in(steps)).collect();
    println!(
        "| {from} | {} | {} | {:.1} | {} | {} |",
        games.len(),
        adds.len(),
        adds.iter().sum::<usize>() as f64 / adds.len().max(1) as f64,
        adds.iter().max().unwrap_or(&0),
        clock.columns(PERCENTILES),
    );
}

#[derive(Default)]
pub struct Clock(Vec<Duration>);

impl Clock {
    fn answer(&mut self, question: &Question) -> Answer {
        self.time(|| answer(question, &mut |_| {}))
    }

    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let started = ThreadTime::now();
        let result = work();
        self.0.push(started.elapsed());
        result
    }

    pub fn columns(mut self, percentiles: [usize; 3]) -> String {
        self.0.sort_unstable();
        let column = |percent: usize| {
            let time = self.0[(self.0.len() - 1) * percent / 100];
            format!("{:.1} ms", time.as_secs_f64() * 1000.0)
        };
        percentiles.map(column).join(" | ")
    }
}
