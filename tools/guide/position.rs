//! Positions and what a figure claims of them. Only a position whose claims hold can be drawn.

use number_match::puzzle::{
    self, Board, Line, Pair, Refusal, Route, Rules, Ruleset, Step, can_match,
};

use crate::Result;

#[derive(Clone, Copy)]
pub struct Position {
    pub rules: Ruleset,
    /// The starting rows, parted by spaces, with `0` for a cleared cell.
    pub rows: &'static str,
    /// The route from the start to what is shown.
    pub played: &'static str,
    pub claims: &'static [Claim],
    pub view: View,
}

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Plain,
    /// With an arrow along reading order.
    Upright,
    /// The same, a quarter turn clockwise.
    Turned,
}

#[derive(Clone, Copy, Debug)]
pub enum Claim {
    Legal(usize, usize, Line),
    /// The first two cells would pair but for the third.
    Blocked(usize, usize, usize),
    NotInLine(usize, usize),
    /// Exactly this many pairs are legal. Nothing is drawn: the reader looks for them.
    PairCount(usize),
    /// This digit has a partner in sight, and every other that has one has more.
    FewestPartners(usize),
    /// This route clears the board with no Add.
    Wins(&'static str),
    /// Digits remain and no pair does.
    DeadEnd,
    /// Some route clears the board with no Add.
    Clearable,
    /// After this pair the board is clearable with no Add, and after any other it is not.
    OnlyWayOut(usize, usize),
}

/// What a true claim puts on the page.
#[derive(Clone, Copy)]
pub enum Mark {
    Pair {
        pair: Pair,
        line: Line,
        /// Its place in a route: a letter, since a number would be taken for a digit.
        order: Option<char>,
    },
    Blocked(Pair, usize),
    NotInLine(Pair),
    DeadEnd,
}

/// A checked position.
pub struct Scene {
    pub rules: Ruleset,
    pub board: Board,
    /// Cells from this index on came from Add numbers.
    pub added_from: usize,
    pub marks: Vec<Mark>,
    pub view: View,
}

impl Position {
    pub const fn new(rows: &'static str, claims: &'static [Claim]) -> Self {
        Self {
            rules: Ruleset::plain(Rules::MATCH),
            rows,
            played: "",
            claims,
            view: View::Plain,
        }
    }

    /// The same game some steps from its start.
    pub const fn after(self, played: &'static str, claims: &'static [Claim]) -> Self {
        Self {
            played,
            claims,
            ..self
        }
    }

    pub const fn under(self, rules: Ruleset) -> Self {
        Self { rules, ..self }
    }

    pub const fn viewed(self, view: View) -> Self {
        Self { view, ..self }
    }

    pub fn check(&self) -> Result<Scene> {
        let Self { rules, rows, .. } = *self;
        let columns = rows.find(' ').unwrap_or(rows.len());
        let start = Board::from_digits(&rows.replace(' ', ""), columns)
            .map_err(|error| format!("`{rows}` is no board: {error:?}"))?;
        let start = puzzle::Position::new(rules, start);
        let shown = (start.after(&self.played.parse::<Route>()?.0))
            .map_err(|error| format!("`{}` is illegal on `{rows}`: {error:?}", self.played))?;
        let board = shown.board();
        let mut marks = Vec::new();
        for claim in self.claims {
            let refuted = || format!("{claim:?} is false of `{}`", board.to_digits());
            marks.extend(claim.prove(&shown).ok_or_else(refuted)?);
        }
        Ok(Scene {
            rules,
            added_from: start.board().cells().len(),
            board: shown.into_board(),
            marks,
            view: self.view,
        })
    }
}

impl Claim {
    /// The claim's marks, or `None` if it is false.
    fn prove(self, shown: &puzzle::Position) -> Option<Vec<Mark>> {
        let verdict = |a, b| can_match(shown.rules().pairing, shown.board(), a, b);
        match self {
            Self::Legal(a, b, line) => (verdict(a, b) == Ok(line)).then(|| {
                let (pair, order) = (Pair::new(a, b), None);
                vec![Mark::Pair { pair, line, order }]
            }),
            Self::Blocked(a, b, blocker) => (verdict(a, b) == Err(Refusal::Blocked(blocker)))
                .then(|| vec![Mark::Blocked(Pair::new(a, b), blocker)]),
            Self::NotInLine(a, b) => (verdict(a, b) == Err(Refusal::NotInLine))
                .then(|| vec![Mark::NotInLine(Pair::new(a, b))]),
            Self::PairCount(count) => (shown.pairs().count() == count).then(Vec::new),
            Self::FewestPartners(cell) => has_fewest_partners(shown, cell).then(Vec::new),
            Self::Wins(route) => walk(shown.clone(), &route.parse().ok()?),
            Self::DeadEnd => {
                (!shown.board().is_cleared() && !shown.has_pair()).then(|| vec![Mark::DeadEnd])
            }
            Self::Clearable => is_clearable(shown).then(Vec::new),
            Self::OnlyWayOut(a, b) => winning_pairs(shown).eq([Pair::new(a, b)]).then(Vec::new),
        }
    }
}

fn has_fewest_partners(position: &puzzle::Position, cell: usize) -> bool {
    let ends: Vec<_> = position.pairs().flat_map(Pair::cells).collect();
    let partners = |cell| ends.iter().filter(|&&end| end == cell).count();
    ends.contains(&cell) && (ends.iter()).all(|&end| end == cell || partners(end) > partners(cell))
}

/// The lettered pairs of a route, if it clears the board with no Add.
fn walk(mut position: puzzle::Position, route: &Route) -> Option<Vec<Mark>> {
    let mut marks = Vec::new();
    for (&step, letter) in route.0.iter().zip('A'..) {
        let Step::Pair(pair) = step else { return None };
        let [first, second] = pair.cells();
        let line = can_match(position.rules().pairing, position.board(), first, second).ok()?;
        position.play(step).ok()?;
        let order = Some(letter);
        marks.push(Mark::Pair { pair, line, order });
    }
    position.board().is_cleared().then_some(marks)
}

/// Plain brute force: the figures are small, and their truth should not rest on the solver.
fn is_clearable(position: &puzzle::Position) -> bool {
    position.board().is_cleared() || winning_pairs(position).next().is_some()
}

fn winning_pairs(position: &puzzle::Position) -> impl Iterator<Item = Pair> {
    let wins =
        |&pair: &Pair| (position.after(&[Step::Pair(pair)])).is_ok_and(|it| is_clearable(&it));
    position.pairs().filter(wins)
}

#[cfg(test)]
mod tests {
    use super::{Claim::*, *};

    /// `3-4` leaves `2 7 2 3`, which is stuck; `3-11` wins.
    const FORK: &str = "000370000 027000023";

    fn holds(played: &'static str, claims: &'static [Claim]) -> bool {
        let position = Position::new(FORK, &[]).after(played, claims);
        position.check().is_ok()
    }

    #[test]
    fn true_claims_hold() {
        assert!(holds("", &[Legal(3, 11, Line::DownLeft), PairCount(2)]));
        assert!(holds("", &[Blocked(10, 16, 11), NotInLine(3, 17)]));
        assert!(holds("", &[Wins("3-11 10-16 4-17"), OnlyWayOut(3, 11)]));
        assert!(holds("3-4", &[DeadEnd]));
        assert!(holds("3-11", &[Clearable]));
    }

    #[test]
    fn every_kind_of_false_claim_is_refused() {
        let lies: [(_, &[Claim]); 16] = [
            ("", &[Legal(10, 16, Line::Reading)]),
            ("", &[Legal(3, 11, Line::Column)]),
            ("", &[Blocked(10, 16, 12)]),
            ("", &[NotInLine(3, 4)]),
            ("", &[PairCount(3)]),
            ("", &[FewestPartners(3)]),
            ("", &[FewestPartners(4)]),
            ("", &[FewestPartners(10)]),
            ("", &[Wins("3-11 10-16")]),
            ("", &[Wins("10-16 3-11 4-17")]),
            ("", &[Wins("3-4 add 10-18 17-19 16-20 11-21")]),
            ("", &[DeadEnd]),
            ("3-11 10-16 4-17", &[DeadEnd]),
            ("3-4", &[Clearable]),
            ("", &[OnlyWayOut(3, 4)]),
            ("add", &[]),
        ];
        for (played, claims) in lies {
            assert!(!holds(played, claims), "{claims:?} after `{played}`");
        }
    }

    #[test]
    fn one_of_two_ways_out_is_not_the_only_one() {
        assert!(Position::new("1955", &[OnlyWayOut(0, 1)]).check().is_err());
    }
}
