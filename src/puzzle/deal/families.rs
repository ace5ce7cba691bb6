//! Gives each pair of a route its family.

use crate::puzzle::{Digit, Pair, random::Random};

const LONGEST_RUN: usize = 4;

/// The family of every cell.
pub fn draw(route: &[Pair], shares: &[usize; Digit::FAMILIES], random: &mut Random) -> Vec<u8> {
    let mut order = [0, 1, 2, 3, 4];
    random.shuffle(&mut order[..4]);
    let mut bag = Vec::new();
    let mut percent = 0;
    for rank in 0..Digit::FAMILIES {
        percent += shares[rank];
        bag.resize((route.len() * percent + 50) / 100, order[rank]);
    }
    random.shuffle(&mut bag);

    let mut families = vec![0; 2 * route.len()];
    for index in 0..route.len() {
        paint(&mut families, route[index], bag[index]);
    }
    families
}

/// For each cell, the index of its pair in the route.
pub fn pair_at(route: &[Pair]) -> Vec<u8> {
    let mut pair_at = vec![0; 2 * route.len()];
    for (index, &pair) in route.iter().enumerate() {
        paint(&mut pair_at, pair, index as u8);
    }
    pair_at
}

/// How many cells are left once reading-order pairs are used up, in whatever order.
pub fn residue(families: &[u8]) -> usize {
    let mut stack = Vec::new();
    for &family in families {
        if stack.last() == Some(&family) {
            stack.pop();
        } else {
            stack.push(family);
        }
    }
    stack.len()
}

pub fn paint(cells: &mut [u8], pair: Pair, value: u8) {
    let [first, second] = pair.cells();
    cells[first] = value;
    cells[second] = value;
}

pub fn has_long_run(families: &[u8], route: &[Pair]) -> bool {
    route.iter().any(|&pair| is_in_long_run(families, pair))
}

pub fn is_in_long_run(families: &[u8], pair: Pair) -> bool {
    let [first, second] = pair.cells();
    run_through(families, first) > LONGEST_RUN || run_through(families, second) > LONGEST_RUN
}

fn run_through(families: &[u8], cell: usize) -> usize {
    let (mut start, mut end) = (cell, cell + 1);
    while start > 0 && families[start - 1] == families[cell] {
        start -= 1;
    }
    while end < families.len() && families[end] == families[cell] {
        end += 1;
    }
    end - start
}
