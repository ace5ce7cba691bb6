//! The beam answers most small questions first, so the parts behind it are tested on their own.

use super::budget::Budget;
use super::partners::Partners;
use super::position::Position;
use super::prover::{Verdict, prover};
use super::residue::Residues;
use super::set::Set;
use super::sight::Sight;
use crate::puzzle::solve::question::families_are_even;
use crate::puzzle::solve::random::Random;
use crate::puzzle::solve::{Answer, Ask, Question, quick_answer};
use crate::puzzle::{Board, COLUMNS, Digit, Pair, Route, Rules, Step, clears, legal_pairs};

/// Boards with gaps and even families, under both rules.
fn boards(count: usize, cells: usize) -> impl Iterator<Item = (Rules, Board)> {
    let mut random = Random::default();
    let boards = std::iter::repeat_with(move || {
        let cells = (0..cells).map(|_| Digit::new(random.below(13) as u8));
        Board::new(cells.collect(), COLUMNS).unwrap()
    });
    let rules = [Rules::MATCH, Rules::CLASSIC].into_iter().cycle();
    rules.zip(boards.filter(families_are_even)).take(count)
}

/// In short runs, so that what the prover carries from one to the next is tested too.
fn prove(rules: Rules, board: &Board) -> Option<Vec<Step>> {
    let mut silent = |_| {};
    let budget = &mut Budget::new(1 << 40, &mut silent);
    let mut prover = prover(rules, board, budget);
    let decided = (1..).find_map(|run| match budget.within(run * 2000, &mut prover) {
        Verdict::Clearable(route) => Some(Some(route)),
        Verdict::Lost => Some(None),
        Verdict::Unknown => None,
    });
    decided.flatten()
}

#[test]
fn the_prover_agrees_with_the_plain_search() {
    let (mut won, mut lost) = (0, 0);
    for (rules, board) in boards(1500, 34) {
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
    for (rules, board) in boards(300, 40) {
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

#[test]
fn the_beam_sees_the_legal_pairs_and_foresees_each_move() {
    let (mut sight, mut residues, mut next_sight) =
        (Sight::default(), Residues::default(), Sight::default());
    for (rules, board) in boards(100, 130) {
        let position = Position::of(&board);
        let cells = &position.cells;
        sight.load(rules, cells);
        residues.load(cells);
        let on_board =
            |&[a, b]: &[usize; 2]| Pair::new(cells[a].index.into(), cells[b].index.into());
        let mut seen: Vec<_> = sight.pairs.iter().map(on_board).collect();
        let mut legal: Vec<_> = legal_pairs(rules, &board).collect();
        seen.sort();
        seen.dedup();
        legal.sort();
        assert_eq!(seen, legal);

        for &pair in &sight.pairs {
            let next = position.without(pair);
            next_sight.load(rules, &next.cells);
            assert_eq!(sight.pairs_without(cells, pair), next_sight.pairs.len());
            let mut residue = Vec::new();
            for cell in &next.cells {
                if residue.pop_if(|top| *top == cell.family).is_none() {
                    residue.push(cell.family);
                }
            }
            assert_eq!(residues.length_without(cells, pair), residue.len());
        }
    }
}
