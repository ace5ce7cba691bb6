//! Makes a board forgiving by putting like near like.

use crate::puzzle::{
    Digit, Pair,
    deal::{
        families::{is_in_long_run, paint, pair_at},
        sight::{EDGE, LINES, MAX_PAIRS, Sight},
    },
    random::Random,
};

/// How much two cells on one line count as neighbours, by the number of cells between them.
/// Touching counts for less: it helps no more than being near, and makes blots of one family.
const NEARNESS: [i32; 14] = [20, 30, 32, 28, 24, 20, 17, 14, 11, 9, 7, 5, 3, 1];

/// Swaps the families of random pairs wherever that puts like near like. A careless match then
/// tends to leave partners that can still reach each other. No swap makes a long run.
pub fn gather(families: &mut [u8], route: &[Pair], tries: usize, random: &mut Random) {
    if tries == 0 {
        return;
    }
    let pairs = route.len();
    let nearness = nearness(route);
    let mut family_of = [0; MAX_PAIRS];
    // For each family, how near each pair is to all of its members.
    let mut pull = [[0; MAX_PAIRS]; Digit::FAMILIES];
    for a in 0..pairs {
        family_of[a] = families[route[a].cells()[0]] as usize;
        for b in 0..pairs {
            pull[family_of[a]][b] += nearness[a][b];
        }
    }
    for left in (0..tries).rev() {
        let (a, b) = (random.below(pairs), random.below(pairs));
        let (of_a, of_b) = (family_of[a], family_of[b]);
        let gain =
            pull[of_b][a] + pull[of_a][b] - pull[of_a][a] - pull[of_b][b] - 2 * nearness[a][b];
        // Early swaps may lose a little, which leads out of poor arrangements.
        if of_a == of_b || gain < -(left as i32 / 64) {
            continue;
        }
        paint(families, route[a], of_b as u8);
        paint(families, route[b], of_a as u8);
        if is_in_long_run(families, route[a]) || is_in_long_run(families, route[b]) {
            paint(families, route[a], of_a as u8);
            paint(families, route[b], of_b as u8);
            continue;
        }
        (family_of[a], family_of[b]) = (of_b, of_a);
        for other in 0..pairs {
            let change = nearness[b][other] - nearness[a][other];
            pull[of_a][other] += change;
            pull[of_b][other] -= change;
        }
    }
}

/// For every two pairs of the route, how near their cells lie along the four lines.
fn nearness(route: &[Pair]) -> [[i32; MAX_PAIRS]; MAX_PAIRS] {
    let cells = 2 * route.len();
    let pair_at = pair_at(route);
    let sight = Sight::full(cells);
    let mut nearness = [[0; MAX_PAIRS]; MAX_PAIRS];
    for cell in 0..cells {
        for line in 0..LINES {
            let (mut seen, mut between) = (sight.after(cell, line), 0);
            while seen != EDGE && between < NEARNESS.len() {
                let (a, b) = (pair_at[cell] as usize, pair_at[seen] as usize);
                if a != b {
                    nearness[a][b] += NEARNESS[between];
                    nearness[b][a] += NEARNESS[between];
                }
                (seen, between) = (sight.after(seen, line), between + 1);
            }
        }
    }
    nearness
}
