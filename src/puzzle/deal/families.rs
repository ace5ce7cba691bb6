//! Gives each pair of a route its family.

use super::dice::Dice;
use crate::puzzle::{Digit, Pair};

const LONGEST_RUN: usize = 4;

/// The family of every cell.
pub fn choose(route: &[Pair], dice: &mut Dice) -> Vec<u8> {
    let mut families = vec![0; 2 * route.len()];
    for pair in route {
        let family = dice.below(Digit::FAMILIES) as u8;
        for cell in pair.cells() {
            families[cell] = family;
        }
    }
    families
}

/// All five families, none on more than 40% of the cells, and no long run in reading order.
pub fn look_varied(families: &[u8]) -> bool {
    let mut counts = [0; Digit::FAMILIES];
    for &family in families {
        counts[usize::from(family)] += 1;
    }
    counts
        .iter()
        .all(|&count| count > 0 && 5 * count <= 2 * families.len())
        && families
            .chunk_by(|a, b| a == b)
            .all(|run| run.len() <= LONGEST_RUN)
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
