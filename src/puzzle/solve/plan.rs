use super::recall::winning_remainder;
use super::{Answer, Ask, Question};
use crate::puzzle::{Route, Step, adds_in};

/// A plan made in mid-game has no solution to agree with. With more Adds to come than this,
/// it is worth searching again at each hint, which often saves some.
const SETTLED_ADDS: usize = 2;

/// A route that the solver gave, and the position that it gave it for.
///
/// A later search may do better than an earlier one, or differently. Hints and the solution agree
/// because both keep to the plan for as long as it applies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// From the start.
    route: Route,
    /// This many of its first steps were the player's, and may hold a mistake.
    played: usize,
}

impl Plan {
    /// `rest` leads on from the position after `played`.
    pub fn new(played: &[Step], rest: &[Step]) -> Self {
        Self {
            route: Route([played, rest].concat()),
            played: played.len(),
        }
    }

    /// From the start, as [`Question::known`] takes it.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// The rest of the plan, if the position asked about lies on the solver's part of it.
    /// `None` means that the solver should be asked.
    pub fn answer(&self, question: &Question) -> Option<Answer> {
        let played = question.played();
        let players_part = &self.route.0[..self.played];
        let rest = winning_remainder(question, played, &self.route)?;
        let most_adds = match question.ask {
            Ask::Check => 0,
            _ if players_part.is_empty() => usize::MAX,
            _ => SETTLED_ADDS,
        };
        let applies = played.starts_with(players_part) && adds_in(&rest) <= most_adds;
        applies.then_some(Answer::Wins(Route(rest)))
    }
}
