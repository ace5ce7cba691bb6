//! Why a pair is good.

use serde::{Deserialize, Serialize};

use super::family::{family_at, last_two};
use crate::puzzle::solve::pairs_before_add;
use crate::puzzle::solve::proof::Reach;
use crate::puzzle::{Board, Pair, Rules, Step, adds_in, legal_pairs};

/// A fact that speaks for a pair. `cell` is one of its two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Other pairs are legal, and each of them loses. Only the worker can tell.
    OnlyWinner,
    /// They are the last two digits of their family.
    LastTwo,
    /// With no Add, `cell` can never reach any other partner.
    OnlyPartner { cell: usize },
    /// `cell` has no other partner in sight.
    Lonely { cell: usize },
    /// This many pairs become legal, one at least.
    Opens { pairs: usize },
}

impl Reason {
    /// The digit that it is about, if it is about one.
    pub(crate) fn cell(self) -> Option<usize> {
        match self {
            Self::OnlyPartner { cell } | Self::Lonely { cell } => Some(cell),
            Self::OnlyWinner | Self::LastTwo | Self::Opens { .. } => None,
        }
    }

    /// Lower is better. First come the reasons that prove a pair safe, then the rules of thumb.
    fn rank(self) -> u8 {
        match self {
            Self::OnlyWinner => 0,
            Self::LastTwo => 1,
            Self::OnlyPartner { .. } => 2,
            Self::Opens { pairs: 3.. } => 3,
            Self::Lonely { .. } => 4,
            Self::Opens { .. } => 5,
        }
    }
}

/// Of the pairs of a winning `route` that can be played now, the one with the best reason,
/// and the earliest among equals. Moves commute, so the rest of the route still wins after it.
///
/// `None` if the route is empty or begins with Add.
pub fn best_hint(rules: Rules, board: &Board, route: &[Step]) -> Option<(Pair, Option<Reason>)> {
    let facts = Facts::about(rules, board, adds_in(route) > 0);
    pairs_before_add(route)
        .filter(|pair| facts.legal.contains(pair))
        .map(|pair| (pair, facts.reason_for(pair)))
        .min_by_key(|(_, reason)| reason.map_or(u8::MAX, Reason::rank))
}

/// The best that can be said for a pair that is known to keep the win. `None` for an illegal one.
pub fn reason_for(rules: Rules, board: &Board, pair: Pair) -> Option<Reason> {
    let facts = Facts::about(rules, board, false);
    facts
        .legal
        .contains(&pair)
        .then(|| facts.reason_for(pair))?
}

struct Facts<'a> {
    rules: Rules,
    board: &'a Board,
    legal: Vec<Pair>,
    /// The digits that can never reach more than one partner.
    bound: Vec<usize>,
}

impl<'a> Facts<'a> {
    fn about(rules: Rules, board: &'a Board, will_add: bool) -> Self {
        // An Add brings new partners within reach.
        let bound = if will_add {
            Vec::new()
        } else {
            let reach = Reach::on(rules, board);
            reach.with_one_partner().map(|(cell, _)| cell).collect()
        };
        Self {
            rules,
            board,
            legal: legal_pairs(rules, board).collect(),
            bound,
        }
    }

    fn reason_for(&self, pair: Pair) -> Option<Reason> {
        let family = family_at(self.board, pair.cells()[0])?;
        let bound = pair.cells().into_iter().find(|it| self.bound.contains(it));
        let lonely = pair.cells().into_iter().find(|&it| self.in_sight(it) == 1);
        let pairs = self.opened_by(pair);
        let reasons = [
            last_two(self.board, family).map(|_| Reason::LastTwo),
            bound.map(|cell| Reason::OnlyPartner { cell }),
            lonely.map(|cell| Reason::Lonely { cell }),
            (pairs > 0).then_some(Reason::Opens { pairs }),
        ];
        reasons.into_iter().flatten().min_by_key(|it| it.rank())
    }

    fn in_sight(&self, cell: usize) -> usize {
        let with_cell = self.legal.iter().filter(|it| it.cells().contains(&cell));
        with_cell.count()
    }

    fn opened_by(&self, pair: Pair) -> usize {
        let mut after = self.board.clone();
        after.clear(pair);
        let opened = legal_pairs(self.rules, &after).filter(|it| !self.legal.contains(it));
        opened.count()
    }
}
