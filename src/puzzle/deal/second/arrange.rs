//! Swaps the families of a route's pairs until the board looks natural and has few hazards.

use super::{hazards::Hazards, look::Look};
use crate::puzzle::{
    Digit,
    deal::{Candidate, sight::MAX_PAIRS},
    random::Random,
};

/// What a flaw in the look costs, on the scale of [`Hazards`].
const FLAW: i32 = 400;

/// Any swap may add this much to the cost, so that slight hazards leave the board to chance,
const ALLOWANCE: usize = 30;
/// and the first swaps this much more, which leads out of poor arrangements.
const EARLY_ALLOWANCE: usize = 220;

/// Returns whether the rows end up well mixed.
pub fn arrange(
    Candidate { route, families }: &mut Candidate,
    hazards: &Hazards,
    swaps: usize,
    random: &mut Random,
) -> bool {
    let pairs = route.len();
    let mut family_of = [0; MAX_PAIRS];
    // For each family, the hazard between each pair and all of its members.
    let mut costs = [[0; MAX_PAIRS]; Digit::FAMILIES];
    for a in 0..pairs {
        family_of[a] = families[route[a].cells()[0]] as usize;
        for b in 0..pairs {
            costs[family_of[a]][b] += hazards[a][b];
        }
    }
    let mut look = Look::new(families);
    let mut flaws = count_flaws(&look);
    for left in (0..swaps).rev() {
        let (a, b) = (random.below(pairs), random.below(pairs));
        let (of_a, of_b) = (family_of[a], family_of[b]);
        let added = costs[of_b][a] + costs[of_a][b] - costs[of_a][a] - costs[of_b][b];
        let excess =
            added - 2 * hazards[a][b] - (ALLOWANCE + EARLY_ALLOWANCE * left / swaps) as i32;
        // Few swaps mend more than one flaw, so most are refused before the look is counted.
        if of_a == of_b || excess > if flaws > 0 { FLAW } else { 0 } {
            continue;
        }
        look.paint(route[a], of_b as u8);
        look.paint(route[b], of_a as u8);
        let new_flaws = count_flaws(&look);
        if excess > FLAW * (flaws - new_flaws) {
            look.paint(route[a], of_a as u8);
            look.paint(route[b], of_b as u8);
            continue;
        }
        (family_of[a], family_of[b], flaws) = (of_b, of_a, new_flaws);
        for other in 0..pairs {
            let change = hazards[b][other] - hazards[a][other];
            costs[of_a][other] += change;
            costs[of_b][other] -= change;
        }
    }
    look.row_flaws() == 0
}

fn count_flaws(look: &Look) -> i32 {
    (look.row_flaws() + look.neighbour_flaws()) as i32
}
