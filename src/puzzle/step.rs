use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Board, Position, Refusal, Rules, Ruleset};

/// Two cells, the earlier one first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pair([usize; 2]);

impl Pair {
    pub fn new(a: usize, b: usize) -> Self {
        Self([a.min(b), a.max(b)])
    }

    pub fn cells(self) -> [usize; 2] {
        self.0
    }
}

/// One undoable change to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Pair(Pair),
    Add,
}

/// Steps in order. As text: `0-9 8-17 add 20-29`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Route(pub Vec<Step>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalStep {
    Pair(Refusal),
    /// The rules have no Add, a pair is still available, or the board is empty.
    AddNotOffered,
    /// The Add would pass [`MAX_CELLS`](super::MAX_CELLS).
    BoardFull,
}

/// Plays one step of a game in which no row goes. A refused step leaves the board as it was.
pub fn apply(rules: Rules, board: &mut Board, step: Step) -> Result<(), IllegalStep> {
    *board = replay(rules, board, &[step])?;
    Ok(())
}

/// The board after all of `steps`.
pub fn replay(rules: Rules, start: &Board, steps: &[Step]) -> Result<Board, IllegalStep> {
    let mut position = Position::new(Ruleset::plain(rules), start.clone());
    steps.iter().try_for_each(|&step| position.play(step))?;
    Ok(position.into_board())
}

/// Whether `steps` are all legal and leave no digit.
pub fn clears(rules: Rules, start: &Board, steps: &[Step]) -> bool {
    replay(rules, start, steps).is_ok_and(|board| board.is_cleared())
}

pub fn adds_in(steps: &[Step]) -> usize {
    steps.iter().filter(|&&step| step == Step::Add).count()
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, step) in self.0.iter().enumerate() {
            if index > 0 {
                out.write_str(" ")?;
            }
            match step {
                Step::Pair(Pair([first, second])) => write!(out, "{first}-{second}")?,
                Step::Add => out.write_str("add")?,
            }
        }
        Ok(())
    }
}

impl FromStr for Route {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let step = |word: &str| match word.split_once('-') {
            Some((a, b)) => Some(Step::Pair(Pair::new(a.parse().ok()?, b.parse().ok()?))),
            None => (word == "add").then_some(Step::Add),
        };
        let steps: Option<_> = text.split_ascii_whitespace().map(step).collect();
        steps
            .map(Self)
            .ok_or("a step is `add` or two cells, as in `0-9`")
    }
}

impl From<Route> for String {
    fn from(route: Route) -> Self {
        route.to_string()
    }
}

impl TryFrom<String> for Route {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
