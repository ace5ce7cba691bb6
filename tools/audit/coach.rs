//! The coach's figures: how often it has something to say, and how long it takes.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::slice;

use number_match::puzzle::coach::{Reason, Review, best_hint, review};
use number_match::puzzle::{Deal, Difficulty, Rules, Size, Step, apply};

use super::solver::player::Chance;
use super::solver::{Clock, dealt};

const RULES: Rules = Rules::MATCH;
/// Boards of each size and level.
const SEEDS: usize = 25;
/// Careless games on each board. Those that are won are not reviewed.
const GAMES: usize = 4;

pub fn report() {
    let deals = Size::ALL.map(|size| {
        let of_level = |level| (0..SEEDS).map(move |number| dealt(number, size, level));
        Vec::from_iter(Difficulty::ALL.into_iter().flat_map(of_level))
    });

    println!("Hints: followed from the start of {SEEDS} boards of each size and level\n");
    let mut reasons = Shares::default();
    for deal in deals.iter().flatten() {
        follow_hints(deal, &mut reasons);
    }
    reasons.print("Reason");

    println!("Review: the lost ones of {GAMES} careless games on each of those boards\n");
    println!("| Size | Games | Undecided | Median | p95 | Slowest |\n|---|---|---|---|---|---|");
    let (mut flaws, mut marked) = (Shares::default(), Vec::new());
    let chance = &mut Chance::new(202);
    for (size, deals) in Size::ALL.into_iter().zip(&deals) {
        let (mut clock, mut games, mut undecided) = (Clock::default(), 0, 0);
        for Deal { board, route } in deals.iter().flat_map(|deal| [deal; GAMES]) {
            let steps = chance.careless_game(RULES, board, 0);
            if steps.len() == route.0.len() {
                continue;
            }
            games += 1;
            match clock.time(|| review(RULES, board, &steps, slice::from_ref(route))) {
                Review::Mistake(mistake) => {
                    flaws.count(mistake.refutation.flaw);
                    marked.push(mistake.refutation.stuck.len());
                }
                Review::Undecided => undecided += 1,
                other => panic!("{other:?} for a lost game on {}", board.to_digits()),
            }
        }
        let (rows, times) = (size.rows(), clock.columns([50, 95, 100]));
        println!("| 9×{rows} | {games} | {undecided} | {times} |");
    }
    println!();
    flaws.print("Flaw");
    marked.sort_unstable();
    let [median, p95, most] = [50, 95, 100].map(|at| marked[(marked.len() - 1) * at / 100]);
    println!("Cells marked as stuck: median {median}, p95 {p95}, most {most}\n");
}

fn follow_hints(deal: &Deal, reasons: &mut Shares) {
    let (mut board, mut route) = (deal.board.clone(), deal.route.0.clone());
    while let Some((pair, reason)) = best_hint(RULES, &board, &route) {
        match reason {
            Some(reason) => reasons.count(reason),
            None => reasons.count(None::<Reason>),
        }
        apply(RULES, &mut board, Step::Pair(pair)).expect("a hint is legal");
        route.retain(|&step| step != Step::Pair(pair));
    }
    assert!(board.is_cleared(), "hints clear {}", deal.board.to_digits());
}

/// How often each variant of an enum was met.
#[derive(Default)]
struct Shares(BTreeMap<String, usize>);

impl Shares {
    fn count(&mut self, value: impl Debug) {
        let name = format!("{value:?}");
        let variant = name.chars().take_while(char::is_ascii_alphabetic);
        *self.0.entry(variant.collect()).or_default() += 1;
    }

    fn print(&self, heading: &str) {
        let all: usize = self.0.values().sum();
        println!("| {heading} | Share of {all} |\n|---|---|");
        for (variant, &count) in &self.0 {
            println!("| {variant} | {:.1}% |", 100.0 * count as f64 / all as f64);
        }
        println!();
    }
}
