#![cfg(not(target_arch = "wasm32"))]

mod advice;
mod brute_force;
mod flaws;
#[expect(dead_code, reason = "shared with the solver's tests, which use it all")]
#[path = "../solve/player.rs"]
mod player;
mod reasons;
mod review;
mod traps;

use std::collections::HashMap;
use std::fmt::Debug;
use std::mem::{Discriminant, discriminant};

use number_match::puzzle::{
    Board, COLUMNS, Deal, Dealer, Difficulty, Digit, Pair, Rules, Seed, Size, Step, replay,
};
use player::Chance;

fn board(digits: &str) -> Board {
    Board::from_digits(digits, COLUMNS).unwrap()
}

fn after(rules: Rules, board: &Board, pairs: &[Pair]) -> Board {
    let steps: Vec<_> = pairs.iter().copied().map(Step::Pair).collect();
    replay(rules, board, &steps).unwrap()
}

/// The two dealers take turns.
fn dealt(number: usize, size: Size, difficulty: Difficulty) -> Deal {
    [Dealer::First, Dealer::Second][number % 2].deal(
        &Seed::new(&format!("coach-{number}")).unwrap(),
        size,
        difficulty,
    )
}

/// Four to twelve pairs scattered among gaps, under each of the rules that have a coach.
fn small_boards(seed: u8, count: usize) -> impl Iterator<Item = (Rules, Board)> {
    let mut chance = Chance::new(seed);
    (0..count).map(move |number| {
        let mut cells = vec![None; chance.below(12)];
        for _ in 0..4 + chance.below(9) {
            let digit = 1 + chance.below(9) as u8;
            for digit in [digit, [digit, 10 - digit][chance.below(2)]] {
                cells.insert(chance.below(cells.len() + 1), Digit::new(digit));
            }
        }
        let rules = [Rules::MATCH, Rules::MATCH, Rules::CLASSIC][number % 3];
        (rules, Board::new(cells, COLUMNS).unwrap())
    })
}

/// Fails unless `values` hold `variants` variants of an enum, each at least three times.
fn assert_all_met<T: Debug>(values: &[T], variants: usize) {
    let mut met: HashMap<Discriminant<T>, (&T, usize)> = HashMap::new();
    for value in values {
        met.entry(discriminant(value)).or_insert((value, 0)).1 += 1;
    }
    let enough = met.values().filter(|(_, count)| *count >= 3);
    assert_eq!(enough.count(), variants, "{:?}", met.values());
}
