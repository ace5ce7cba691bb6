//! The beam answers most small questions first, so the prover is tested on its own.

use super::partners::Partners;
use super::set::Set;
use super::{Decision, prover};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::test_boards::even_boards;
use crate::puzzle::solve::{Answer, Ask, Question, quick_answer};
use crate::puzzle::{Board, Pair, Route, Rules, Step, clears};

/// In short runs, so that what the prover carries from one to the next is tested too.
fn prove(rules: Rules, board: &Board) -> Option<Vec<Step>> {
    let mut silent = |_| {};
    let budget = &mut Budget::new(1 << 40, &mut silent);
    let mut prover = prover(rules, board, budget);
    let decided = (1..).find_map(|run| match budget.within(run * 2000, &mut prover) {
        Decision::Clearable(route) => Some(Some(route)),
        Decision::Lost => Some(None),
        Decision::Unknown => None,
    });
    decided.flatten()
}

#[test]
fn the_prover_agrees_with_the_plain_search() {
    let (mut won, mut lost) = (0, 0);
    for (rules, board) in even_boards(1500, 34) {
        let route = prove(rules, &board);
        assert!(route.iter().all(|route| clears(rules, &board, route)));
        let question = Question {
            ask: Ask::Check,
            rules,
            start: board,
            steps: Route::default(),
            known: Vec::new(),
        };
        let (count, clearable) = match quick_answer(&question) {
            Answer::Wins(_) => (&mut won, true),
            Answer::NotClearable { .. } => (&mut lost, false),
            Answer::NoRoute => continue,
        };
        assert_eq!(route.is_some(), clearable, "{question:?}");
        *count += 1;
    }
    assert!(won > 200 && lost > 200, "{won} won, {lost} lost");
}

#[test]
fn probing_spares_every_pair_of_a_winning_route() {
    let mut struck = 0;
    for (rules, board) in even_boards(300, 40) {
        let Some(route) = prove(rules, &board) else {
            continue;
        };
        let cells: Vec<_> = board.live().collect();
        let live: Set<2> = (0..cells.len()).collect();
        let mut partners = Partners::new(rules, &board);
        assert!(
            partners
                .probe(live, &mut Budget::new(1 << 40, &mut |_| {}))
                .is_ok()
        );
        for a in live.iter() {
            let on_route = |b: usize| route.contains(&Step::Pair(Pair::new(cells[a], cells[b])));
            assert!(partners.of(a, live).iter().any(on_route), "{board:?}");
        }
        struck += partners.mark();
    }
    assert!(struck > 0);
}
