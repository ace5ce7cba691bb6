//! The coach's figures: how often it has something to say, and how long it takes.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::slice;

use number_match::puzzle::coach::{Reason, Review, Traps, best_hint, find_trap, review};
use number_match::puzzle::{Board, Deal, Difficulty, Rules, Size, Step, apply};

use super::solver::player::Chance;
use super::solver::{Clock, dealt};

const RULES: Rules = Rules::MATCH;
/// Boards of each size and level.
const SEEDS: usize = 25;
/// Careless games on each board. Those that are won are not reviewed.
const GAMES: usize = 4;
/// Hard and Expert boards of each size on which every hint looks for its trap.
const TRAP_SEEDS: usize = 5;

pub fn report() {
    let deals = Size::ALL.map(|size| {
        let of_level = |level| (0..SEEDS).map(move |number| dealt(number, size, level));
        Vec::from_iter(Difficulty::ALL.into_iter().flat_map(of_level))
    });

    println!("Hints: followed from the start of {SEEDS} boards of each size and level\n");
    let mut reasons = Shares::default();
    for deal in deals.iter().flatten() {
        follow_hints(deal, |_, _, reason| match reason {
            Some(reason) => reasons.count(reason),
            None => reasons.count(None::<Reason>),
        });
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

/// An undecided position may hold a trap, so it counts against the share that is marked.
pub fn report_traps() {
    println!(
        "Traps: every hint on {TRAP_SEEDS} Hard and {TRAP_SEEDS} Expert boards of each size\n"
    );
    println!(
        "| Size | Positions | Trap | All safe | Undecided | Marked, at least | Median | p95 | Slowest |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for size in Size::ALL {
        let (mut clock, mut found, mut safe, mut undecided) = (Clock::default(), 0, 0, 0);
        let of_level = |level| (0..TRAP_SEEDS).map(move |number| dealt(number, size, level));
        for deal in [Difficulty::Hard, Difficulty::Expert]
            .into_iter()
            .flat_map(of_level)
        {
            follow_hints(&deal, |board, route, _| {
                match clock.time(|| find_trap(RULES, board, route)) {
                    Traps::Found(..) => found += 1,
                    Traps::AllSafe => safe += 1,
                    Traps::WinIsGone | Traps::Unknown => undecided += 1,
                }
            });
        }
        let share = 100.0 * f64::from(found) / f64::from(found + undecided);
        let (rows, all, times) = (
            size.rows(),
            found + safe + undecided,
            clock.columns([50, 95, 100]),
        );
        println!("| 9×{rows} | {all} | {found} | {safe} | {undecided} | {share:.1}% | {times} |");
    }
    println!();
}

/// Visits each position with the route from it, and the reason for its hint.
fn follow_hints(deal: &Deal, mut visit: impl FnMut(&Board, &[Step], Option<Reason>)) {
    let (mut board, mut route) = (deal.board.clone(), deal.route.0.clone());
    while let Some((pair, reason)) = best_hint(RULES, &board, &route) {
        visit(&board, &route, reason);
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
