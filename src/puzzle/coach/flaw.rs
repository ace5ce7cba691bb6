//! Why a pair loses. Each flaw is proved, and the plainest to see is preferred.

use serde::{Deserialize, Serialize};

use super::family::{alone, family_at, last_two, members};
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::proof::{Decision, Reach, decide_small};
use crate::puzzle::{Board, Digit, Pair, Rules, Step, can_match, has_pair};

/// The work allowed for each search behind a flaw: a few milliseconds.
pub(super) const PROOF: u64 = 8_000_000;

/// Cells are those of the board before the pair. "Never" means with no Add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// It leaves `own` as the last two of its family, and `other` are the last two of theirs.
    /// Each of these pairs stands in the other's way.
    Crossed { own: Pair, other: Pair },
    /// It takes `partner`, which `cell` could have had, and `cell` can never reach another.
    LastPartner { cell: usize, partner: usize },
    /// It leaves these as the last two of its family, and they can never reach each other.
    Parted { last_two: Pair },
    /// After it, `cell` can never reach a partner.
    WalledIn { cell: usize },
    /// After it, both `cells` can reach no partner but `partner`.
    Rivals { cells: [usize; 2], partner: usize },
    /// It takes `partner`, which every win pairs with `cell`.
    Needed { cell: usize, partner: usize },
    /// It takes `partner`, which every win pairs with one of the two `cells`.
    NeededByEither { cells: [usize; 2], partner: usize },
    /// After it, two families could not both be cleared even if every other digit were gone.
    /// Each is named by its smaller digit, the pair's own first.
    Tangled { families: [Digit; 2] },
    /// Every way on ends with digits left, and nothing plainer was proved.
    DeadEnd,
}

impl Flaw {
    /// The digits that the flaw is about, on the board after the pair.
    pub(crate) fn cells(self, after: &Board) -> Vec<usize> {
        match self {
            Self::Crossed { own, other } => [own.cells(), other.cells()].concat(),
            Self::Parted { last_two } => last_two.cells().into(),
            Self::Rivals { cells, .. } | Self::NeededByEither { cells, .. } => cells.into(),
            Self::Tangled { families } => members(after, &families.map(Digit::family)),
            Self::LastPartner { cell, .. }
            | Self::WalledIn { cell }
            | Self::Needed { cell, .. } => {
                vec![cell]
            }
            Self::DeadEnd => Vec::new(),
        }
    }
}

/// A legal pair whose flaw is sought.
pub(super) struct Played<'a> {
    pub rules: Rules,
    pub before: &'a Board,
    pub after: &'a Board,
    pub pair: Pair,
    pub family: usize,
    /// A win from `before`, or nothing if none is known.
    pub win: &'a [Step],
}

impl Played<'_> {
    pub fn flaw(&self) -> Flaw {
        let reach = Reach::on(self.rules, self.after);
        // A flaw in the pair's own family shows best what the pair had to do with it.
        let is_kin = |&cell: &usize| family_at(self.after, cell) == Some(self.family);
        self.crossed()
            .or_else(|| self.parted(&reach))
            .or_else(|| self.last_partner(&reach))
            .or_else(|| out_of_reach(&reach, is_kin))
            .or_else(|| self.needed())
            .or_else(|| out_of_reach(&reach, |_| true))
            .or_else(|| self.tangled())
            .or_else(|| self.needed_by_either())
            .unwrap_or(Flaw::DeadEnd)
    }

    fn other_families(&self) -> impl Iterator<Item = usize> {
        (0..Digit::FAMILIES).filter(|&family| family != self.family)
    }

    fn crossed(&self) -> Option<Flaw> {
        let own = last_two(self.after, self.family)?;
        self.other_families().find_map(|family| {
            let other = last_two(self.after, family)?;
            let four = alone(self.after, &[self.family, family]);
            // With short lines, two digits can be apart with nothing in their way.
            let locked = self.rules.long_lines && !has_pair(self.rules, &four);
            locked.then_some(Flaw::Crossed { own, other })
        })
    }

    fn parted(&self, reach: &Reach) -> Option<Flaw> {
        let last_two = last_two(self.after, self.family)?;
        let mut stranded = reach.without_partner();
        let parted = stranded.any(|cell| last_two.cells().contains(&cell));
        parted.then_some(Flaw::Parted { last_two })
    }

    /// A partner that was in sight is the easier to understand.
    fn last_partner(&self, reach: &Reach) -> Option<Flaw> {
        let losses = || {
            let with_taken = |cell| self.pair.cells().map(|partner| (cell, partner));
            reach.without_partner().flat_map(with_taken)
        };
        let (cell, partner) = losses()
            .find(|&(cell, partner)| can_match(self.rules, self.before, cell, partner).is_ok())
            .or_else(|| losses().find(|&(cell, it)| self.partner_in(self.win, it) == Some(cell)))?;
        Some(Flaw::LastPartner { cell, partner })
    }

    /// What every win pairs, the known one does too, which leaves two pairs to try forbidding.
    fn needed(&self) -> Option<Flaw> {
        self.pair.cells().into_iter().find_map(|partner| {
            let cell = self.partner_in(self.win, partner)?;
            let without = self.decide(self.before, &[Pair::new(cell, partner)]);
            matches!(without, Decision::Lost).then_some(Flaw::Needed { cell, partner })
        })
    }

    fn needed_by_either(&self) -> Option<Flaw> {
        self.pair.cells().into_iter().find_map(|partner| {
            let first = self.partner_in(self.win, partner)?;
            let without_first = self.decide(self.before, &[Pair::new(first, partner)]);
            let Decision::Clearable(other_win) = without_first else {
                return None;
            };
            let cells = Pair::new(first, self.partner_in(&other_win, partner)?).cells();
            let without = self.decide(self.before, &cells.map(|cell| Pair::new(cell, partner)));
            matches!(without, Decision::Lost).then_some(Flaw::NeededByEither { cells, partner })
        })
    }

    /// A win, with the other families' moves left out, would clear these two alone.
    fn tangled(&self) -> Option<Flaw> {
        let other = self
            .other_families()
            .map(|family| (family, alone(self.after, &[self.family, family])))
            .filter(|(_, both)| matches!(self.decide(both, &[]), Decision::Lost))
            .min_by_key(|(_, both)| both.live_count())?
            .0;
        let smaller_digit = |family: usize| Digit::new(family as u8 + 1);
        let families = [smaller_digit(self.family)?, smaller_digit(other)?];
        Some(Flaw::Tangled { families })
    }

    /// The digit, still on the board after the pair, that `route` clears with `taken`.
    fn partner_in(&self, route: &[Step], taken: usize) -> Option<usize> {
        let is_partner = |&cell: &usize| route.contains(&Step::Pair(Pair::new(cell, taken)));
        self.after.live().find(is_partner)
    }

    fn decide(&self, board: &Board, forbidden: &[Pair]) -> Decision {
        Budget::unwatched(PROOF, |budget| {
            decide_small(self.rules, board, forbidden, budget)
        })
    }
}

/// A digit that is walled in, or else two rivals, among the cells that `counts` accepts.
fn out_of_reach(reach: &Reach, counts: impl Fn(&usize) -> bool) -> Option<Flaw> {
    if let Some(cell) = reach.without_partner().find(&counts) {
        return Some(Flaw::WalledIn { cell });
    }
    let bound = || reach.with_one_partner().filter(|(cell, _)| counts(cell));
    bound().find_map(|(first, partner)| {
        let (second, _) = bound().find(|&(cell, only)| cell > first && only == partner)?;
        let cells = [first, second];
        Some(Flaw::Rivals { cells, partner })
    })
}
