//! Lays out a route whose blocks follow each other in reading order, which forgives the most.

use crate::puzzle::{Pair, deal::sight::Sight, random::Random};

/// Percent of the blocks that are a single pair. They keep the others from falling into step.
const SHALLOW: usize = 8;

/// The lines of the pairs that cross rows: a column as often as a diagonal.
const CROSSING_LINES: [usize; 4] = [1, 1, 2, 3];

/// Makes `crossings` tries at a pair that touches in a column or on a diagonal, and fills the other
/// cells with blocks. `deep` percent of those are three pairs deep, and most of the rest are two.
pub fn lay_out(
    cells: usize,
    full: &Sight,
    crossings: usize,
    deep: usize,
    random: &mut Random,
) -> Vec<Pair> {
    let mut route = Vec::new();
    let mut live: Vec<_> = (0..cells).collect();
    for _ in 0..crossings {
        let first = live[random.below(live.len())];
        let second = full.after(first, CROSSING_LINES[random.below(CROSSING_LINES.len())]);
        if live.contains(&second) {
            route.push(Pair::new(first, second));
            live.retain(|&cell| cell != first && cell != second);
        }
    }
    let mut rest = &live[..];
    while !rest.is_empty() {
        let drawn = random.below(100);
        let target = 1 + usize::from(drawn >= SHALLOW) + usize::from(drawn >= 100 - deep);
        let depth = target.min(rest.len() / 2);
        for layer in 0..depth {
            route.push(Pair::new(rest[depth - 1 - layer], rest[depth + layer]));
        }
        rest = &rest[2 * depth..];
    }
    route
}
