//! The worked cases of `tests/data/stages-cases.json`.

use number_match::puzzle::{Pair, Position, Step, stages::points};
use serde::Deserialize;

use crate::{legal_steps, position};

#[derive(Deserialize)]
struct Cases {
    steps: Vec<PairCase>,
    add: Vec<AddCase>,
    trees: Vec<Tree>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PairCase {
    name: String,
    cells: String,
    pair: Pair,
    after: String,
    points: u32,
    pairs_after: Vec<Pair>,
}

#[derive(Deserialize)]
struct AddCase {
    name: String,
    cells: String,
    after: String,
}

#[derive(Deserialize)]
struct Tree {
    cells: String,
    counts: Vec<usize>,
}

fn cases() -> Cases {
    serde_json::from_str(include_str!("../data/stages-cases.json")).unwrap()
}

#[test]
fn a_pair_scores_and_leaves_what_its_case_says() {
    for case in cases().steps {
        let (before, step) = (position(&case.cells, 5), Step::Pair(case.pair));
        let after = before.after(&[step]).unwrap();
        let pairs: Vec<_> = after.pairs().collect();
        assert_eq!(points(&before, step), case.points, "{}", case.name);
        assert_eq!(after.board().to_digits(), case.after, "{}", case.name);
        assert_eq!(pairs, case.pairs_after, "{}", case.name);
    }
}

#[test]
fn an_add_scores_nothing_and_leaves_what_its_case_says() {
    for case in cases().add {
        let before = position(&case.cells, 5);
        let after = before.after(&[Step::Add]).unwrap();
        assert_eq!(points(&before, Step::Add), 0, "{}", case.name);
        assert_eq!(after.board().to_digits(), case.after, "{}", case.name);
        assert_eq!(after.adds_left(), Some(4), "{}", case.name);
    }
}

#[test]
fn an_illegal_pair_scores_nothing() {
    for [first, second] in [[0, 1], [0, 0], [0, 99]] {
        let step = Step::Pair(Pair::new(first, second));
        assert_eq!(points(&position("12", 5), step), 0);
    }
}

/// Adds to `counts[k]` the number of ways to play `k + 1` steps.
fn count_ways(position: &Position, counts: &mut [usize]) {
    let (here, deeper) = counts.split_first_mut().unwrap();
    for step in legal_steps(position) {
        *here += 1;
        if !deeper.is_empty() {
            count_ways(&position.after(&[step]).unwrap(), deeper);
        }
    }
}

#[test]
fn move_trees_have_their_counts() {
    for tree in cases().trees {
        let mut counts = vec![0; tree.counts.len()];
        count_ways(&position(&tree.cells, 5), &mut counts);
        assert_eq!(counts, tree.counts, "{}", tree.cells);
    }
}
