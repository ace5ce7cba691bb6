use serde::{Deserialize, Serialize};

use super::continuation::Continuation;
use super::family::family_at;
use super::flaw::{Flaw, PROOF, Played};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::pairs_before_add;
use crate::puzzle::solve::proof::{Decision, decide_small};
use crate::puzzle::{Board, Pair, Rules, Step, replay};

/// Why a pair loses, in a form that can be said and shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    pub flaw: Flaw,
    /// The best play found after the pair. It ends at a dead end.
    pub line: Vec<Pair>,
    /// The cells to mark, in reading order and never none: those of the flaw that `line` leaves,
    /// or else all that it leaves.
    pub stuck: Vec<usize>,
}

impl Refutation {
    /// The cells that the flaw's words point at, or those left stuck where it names none.
    pub fn marked(&self, before: &Board, pair: Pair) -> Vec<usize> {
        let mut after = before.clone();
        after.clear(pair);
        let named = Some(self.flaw.cells(&after)).filter(|cells| !cells.is_empty());
        named.unwrap_or_else(|| self.stuck.clone())
    }
}

/// Explains a pair that is known to lose.
///
/// Any other pair, even an illegal one, gets [`Flaw::DeadEnd`], which claims no proof.
pub fn refute(rules: Rules, before: &Board, pair: Pair) -> Refutation {
    let win = match Budget::unwatched(PROOF, |budget| decide_small(rules, before, &[], budget)) {
        Decision::Clearable(route) => route,
        Decision::Lost | Decision::Unknown => Vec::new(),
    };
    refute_knowing(rules, before, pair, &win)
}

/// `win` clears `before` with no Add, or is empty.
pub(crate) fn refute_knowing(rules: Rules, before: &Board, pair: Pair, win: &[Step]) -> Refutation {
    let after = replay(rules, before, &[Step::Pair(pair)]);
    let (Ok(after), Some(family)) = (&after, family_at(before, pair.cells()[0])) else {
        return Refutation {
            flaw: Flaw::DeadEnd,
            line: Vec::new(),
            stuck: pair.cells().into(),
        };
    };
    let played = Played {
        rules,
        before,
        after,
        pair,
        family,
        win,
    };
    let flaw = played.flaw();
    let suspects = flaw.cells(after);
    let guide: Vec<_> = pairs_before_add(win).collect();
    let Continuation { pairs: line, end } = Continuation::best(rules, after, &guide, &suspects);
    let left_suspects = end.live().filter(|cell| suspects.contains(cell)).collect();
    let stuck = [left_suspects, end.live().collect()]
        .into_iter()
        .find(|cells: &Vec<_>| !cells.is_empty())
        .unwrap_or_else(|| pair.cells().into());
    Refutation { flaw, line, stuck }
}
