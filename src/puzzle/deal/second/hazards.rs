//! Foresees which pairs of a route would lead a casual player off it, if they shared a family.

use super::visibility::Visibility;
use crate::puzzle::{
    Pair,
    deal::{
        families::pair_at,
        sight::{EDGE, LINES, MAX_PAIRS, READING, SLOTS},
    },
    random::Random,
};

/// For every two pairs of a route, the cost of giving them one family.
pub type Hazards = [[i32; MAX_PAIRS]; MAX_PAIRS];

/// How many times the route is played through, each in another order.
const WALKS: usize = 8;

/// The mean time for which a legal pair of weight 1 goes unseen.
const MEAN_WAIT: i32 = 128;

/// Stands for the parent of a pair that nothing wraps.
const OUTERMOST: u8 = u8::MAX;

/// `caution` is the percent of each hazard that counts.
pub fn foresee(
    route: &[Pair],
    visibility: &Visibility,
    caution: i32,
    random: &mut Random,
) -> Hazards {
    let mut hazards = [[0; MAX_PAIRS]; MAX_PAIRS];
    if caution == 0 {
        return hazards;
    }
    let pair_at = pair_at(route);
    let parents = parents(route, visibility);
    for _ in 0..WALKS {
        let cleared_at = walk(route, visibility, random);
        each_view(
            pair_at.len(),
            visibility,
            &cleared_at,
            |first, second, line, time| {
                let (a, b) = (pair_at[first] as usize, pair_at[second] as usize);
                if a == b {
                    return;
                }
                // However long a pair is in sight, it is matched at most once.
                let exposure = time * visibility.weight(first, second, line) as i32;
                let mut cost = caution * exposure / (MEAN_WAIT + exposure);
                if can_trade_partners(&parents, a, b) {
                    // A harmless match is welcome, but reading order has enough of them.
                    cost = if line == READING { 0 } else { -cost / 2 };
                }
                hazards[a][b] += cost;
                hazards[b][a] += cost;
            },
        );
    }
    hazards
}

/// Visits every two cells that see each other during a walk, with their line and for how long.
fn each_view(
    cells: usize,
    visibility: &Visibility,
    cleared_at: &[i32; SLOTS],
    mut visit: impl FnMut(usize, usize, usize, i32),
) {
    for first in 0..cells {
        for line in 0..LINES {
            let (mut second, mut open_at) = (visibility.full.after(first, line), 0);
            while second != EDGE && open_at < cleared_at[first] {
                if open_at < cleared_at[second] {
                    let closed_at = cleared_at[first].min(cleared_at[second]);
                    visit(first, second, line, closed_at - open_at);
                    open_at = cleared_at[second];
                }
                second = visibility.full.after(second, line);
            }
        }
    }
}

/// The time at which each cell goes, for a casual player who happens to keep to the route's pairs.
fn walk(route: &[Pair], visibility: &Visibility, random: &mut Random) -> [i32; SLOTS] {
    let mut cleared_at = [0; SLOTS];
    for pair in route {
        let [first, second] = pair.cells();
        let line = visibility.line(first, second);
        let (mut cell, mut open_at) = (first, 0);
        while cell != second {
            open_at = cleared_at[cell].max(open_at);
            cell = visibility.full.after(cell, line);
        }
        let wait = random.below(2 * MEAN_WAIT as usize) as i32;
        cleared_at[first] = open_at + 1 + wait / visibility.weight(first, second, line) as i32;
        cleared_at[second] = cleared_at[first];
    }
    cleared_at
}

/// For each pair in reading order, the nearest such pair that wraps it, or else [`OUTERMOST`].
/// Pairs on the other lines have none.
fn parents(route: &[Pair], visibility: &Visibility) -> [Option<u8>; MAX_PAIRS] {
    let mut parents = [None; MAX_PAIRS];
    for (index, pair) in route.iter().enumerate() {
        let [first, second] = pair.cells();
        if visibility.line(first, second) != READING {
            continue;
        }
        for inner in 0..index {
            let is_inside = (first..second).contains(&route[inner].cells()[0]);
            if is_inside && parents[inner] == Some(OUTERMOST) {
                parents[inner] = Some(index as u8);
            }
        }
        parents[index] = Some(OUTERMOST);
    }
    parents
}

/// Whether one pair is the parent of the other, or both have the same parent.
/// Matching a cell of each then leaves two that will see each other in their turn.
fn can_trade_partners(parents: &[Option<u8>; MAX_PAIRS], a: usize, b: usize) -> bool {
    match (parents[a], parents[b]) {
        (Some(of_a), Some(of_b)) => of_a == of_b || of_a as usize == b || of_b as usize == a,
        _ => false,
    }
}
