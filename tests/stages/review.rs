//! Par, the step at fault, tried steps and traps, against trying each step through `Position`.

use std::collections::HashMap;

use number_match::puzzle::{
    Adding, Position, Route, Ruleset, Step, adds_in,
    coach::{Ruling, Traps},
    stages::{Outcome, StageReview, fewest_adds, find_trap, judge, review},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{brute_force::brute_force, legal_steps, position};

fn below(random: &mut ChaCha8Rng, limit: usize) -> usize {
    random.next_u32() as usize % limit
}

/// Few digits among many gaps, so that rows go.
fn small_positions(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    (0..count).map(move |number| {
        let (adds, most) = [(0, 12), (1, 7), (1, 7), (2, 4)][number % 4];
        let mut cells = vec![0; below(&mut random, 24)];
        for nth in 0..most {
            // With no Add, only a board whose families are even has anything to lose.
            let odd = |&digit: &usize| cells.iter().filter(|&&it| it == digit).count() % 2 == 1;
            let evening = (1..=3).find(odd).filter(|_| adds == 0 && nth % 2 == 1);
            let digit = evening.unwrap_or(1 + below(&mut random, 3));
            cells.insert(below(&mut random, cells.len() + 1), digit);
        }
        position(
            &cells.iter().map(usize::to_string).collect::<String>(),
            adds,
        )
    })
}

fn least_adds(position: &Position) -> Option<usize> {
    brute_force(position, &mut HashMap::new()).map(|(adds, _)| adds)
}

/// Whether `steps` and some way on from them clear the board with at most `adds` Adds in all.
fn wins(start: &Position, steps: &[Step], adds: usize) -> bool {
    let adding = Adding::Counted(adds as u8);
    let start = Position::new(
        Ruleset {
            adding,
            ..start.rules()
        },
        start.board().clone(),
    );
    start.after(steps).is_ok_and(|it| least_adds(&it).is_some())
}

fn random_game(start: &Position, random: &mut ChaCha8Rng) -> Vec<Step> {
    let (mut position, mut steps) = (start.clone(), Vec::new());
    while let legal @ [_, ..] = &legal_steps(&position).collect::<Vec<_>>()[..] {
        steps.push(legal[below(random, legal.len())]);
        position.play(steps[steps.len() - 1]).unwrap();
    }
    steps
}

fn best_route(position: &Position) -> Option<Route> {
    fewest_adds(position, &[]).route().cloned()
}

#[test]
fn par_is_the_fewest_adds() {
    for start in small_positions(1, 200) {
        match fewest_adds(&start, &[]) {
            Outcome::Clearable { route, fewest_adds } => {
                assert!(start.is_cleared_by(&route.0) && fewest_adds.is_some());
                assert_eq!(Some(adds_in(&route.0)), least_adds(&start));
            }
            outcome => assert_eq!((outcome, least_adds(&start)), (Outcome::Unclearable, None)),
        }
    }
}

#[test]
fn the_step_at_fault_is_the_first_after_which_the_stage_or_else_par_is_lost() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    // By whether the game was cleared, and whether the step is an Add.
    let mut met = [[0; 2]; 2];
    for start in small_positions(2, 400) {
        let steps = random_game(&start, random);
        let (found, is_cleared) = (review(&start, &steps, &[]), start.is_cleared_by(&steps));
        let Some(par) = least_adds(&start) else {
            assert_eq!(found, StageReview::LostFromStart);
            continue;
        };
        let adds = if is_cleared {
            par
        } else {
            start.adds_left().unwrap().into()
        };
        let Some(index) = (0..steps.len()).find(|&it| !wins(&start, &steps[..=it], adds)) else {
            assert_eq!(found, StageReview::NoFault);
            continue;
        };
        let StageReview::Fault(fault) = found else {
            panic!("{found:?}, but step {index} is at fault");
        };
        assert_eq!(
            (fault.index, fault.adds, fault.loss.is_proved),
            (index, Some(adds as u8), true)
        );
        let saved = [&steps[..index], &fault.win.0].concat();
        assert!(start.is_cleared_by(&saved) && adds_in(&saved) <= adds);
        let refuted = start.after(&[&steps[..=index], &fault.loss.line.0].concat());
        assert!(!refuted.unwrap().board().is_cleared());
        met[usize::from(is_cleared)][usize::from(steps[index] == Step::Add)] += 1;
    }
    assert!(met.as_flattened().iter().all(|&count| count > 0), "{met:?}");
}

#[test]
fn a_tried_step_is_kept_if_it_wins_and_an_early_add_stands_if_it_still_loses() {
    let mut met = [0; 3];
    for start in small_positions(3, 120) {
        let (Some(win), Some(adds)) = (best_route(&start), start.adds_left()) else {
            continue;
        };
        for step in legal_steps(&start) {
            match judge(&start, step, Some(Step::Add), &win) {
                Ruling::Keeps { win, standing } => {
                    assert!(start.is_cleared_by(&[&[step], &win.0[..]].concat()));
                    let loses = !win.0.is_empty() && !wins(&start, &[step, Step::Add], adds.into());
                    assert_eq!(standing.is_some(), loses);
                    met[usize::from(loses)] += 1;
                }
                Ruling::Loses(loss) => {
                    assert!(loss.is_proved && !wins(&start, &[step], adds.into()));
                    met[2] += 1;
                }
                Ruling::Undecided => panic!("undecided on {start:?}"),
            }
        }
    }
    assert!(met.iter().all(|&count| count >= 3), "{met:?}");
}

#[test]
fn a_trap_costs_an_add_and_all_are_called_safe_only_if_none_does() {
    let mut met = [0; 2];
    for start in small_positions(4, 300) {
        let Some(route) = best_route(&start) else {
            continue;
        };
        let loses = |pair| !wins(&start, &[Step::Pair(pair)], adds_in(&route.0));
        match find_trap(&start, &route) {
            Traps::Found(pair, _) if loses(pair) => met[0] += 1,
            Traps::AllSafe if !start.pairs().any(loses) => met[1] += 1,
            other => panic!("{other:?} on {start:?}"),
        }
    }
    assert!(met.iter().all(|&count| count >= 10), "{met:?}");
}
