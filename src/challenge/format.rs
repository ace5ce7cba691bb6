//! The value of `vs`. Links are kept for ever, so a change here needs a new version.

use std::{error::Error, fmt};

use super::{Challenge, numbers};
use crate::{
    game::{Attempt, Finish, Game, Timeline},
    puzzle::{Position, Route, Step},
};

/// With the largest own board, a link still fits a message of 2,000 characters.
pub const MAX_CHARS: usize = 800;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    TooLong,
    /// It was cut or edited, or belongs to another board.
    Damaged,
    /// It is whole, and of a version that this release does not know.
    Newer,
    /// Its route does not clear the board, or does not earn its stars.
    NoWin,
}

impl Challenge {
    /// The text for a link to the puzzle that begins at `start`. A game too long for it is written
    /// as its result alone.
    pub fn write(&self, start: &Position) -> String {
        let whole = choices_of(&self.route, start)
            .map(|choices| self.write_with(&choices, &self.pace, start))
            .filter(|text| text.len() <= MAX_CHARS);
        whole.unwrap_or_else(|| self.write_with(&[], &[], start))
    }

    /// Reads a challenge to the puzzle of `game`, however far that has been played.
    pub fn read(text: &str, game: &Game) -> Result<Self, ChallengeError> {
        let start = game.history().origin();
        let numbers = checked_numbers(text, start)?;
        let [
            VERSION,
            stars @ 1..=3,
            replay @ 0..=1,
            seconds,
            steps,
            ref rest @ ..,
        ] = numbers[..]
        else {
            return Err(match numbers.first() {
                Some(&version) if version > VERSION => ChallengeError::Newer,
                _ => ChallengeError::Damaged,
            });
        };
        let (choices, gaps) = rest
            .split_at_checked(steps as usize)
            .filter(|(choices, gaps)| gaps.is_empty() || gaps.len() == choices.len())
            .ok_or(ChallengeError::Damaged)?;
        let challenge = Self {
            stars: stars as u8,
            seconds,
            is_replay: replay == 1,
            route: route_of(choices, start).ok_or(ChallengeError::NoWin)?,
            pace: pace_of(gaps, seconds).ok_or(ChallengeError::Damaged)?,
        };
        (challenge.is_possible_in(game))
            .then_some(challenge)
            .ok_or(ChallengeError::NoWin)
    }

    fn write_with(&self, choices: &[u32], pace: &[u32], start: &Position) -> String {
        let (stars, replay) = (self.stars.into(), self.is_replay.into());
        let head = [VERSION, stars, replay, self.seconds, choices.len() as u32];
        let mut text = String::new();
        for &number in head.iter().chain(choices) {
            numbers::write(&mut text, number);
        }
        let mut previous = 0;
        for &second in pace {
            numbers::write(&mut text, second - previous);
            previous = second;
        }
        let checksum = checksum(&text, start);
        text + &checksum
    }

    /// Whether the route wins, and meets the mode's aim just if the stars say so.
    fn is_possible_in(&self, game: &Game) -> bool {
        if game.mode().aim.is_none() || (self.is_replay && self.stars == 3) {
            return false;
        }
        let unaided = Finish {
            route: Route(self.route.clone()),
            attempt: Attempt::new(0, false),
            timeline: Timeline::default(),
            earlier_hints: 0,
        };
        let most_stars = game.at_finish(unaided).and_then(|won| won.stars());
        self.route.is_empty() || most_stars.is_some_and(|most| (most > 1) == (self.stars > 1))
    }
}

/// What ends a challenge. The board is part of it, so the challenge holds for no other.
pub fn checksum(body: &str, start: &Position) -> String {
    numbers::checksum(&format!("{}:{body}", start.board().to_digits()))
}

/// Letter case, spaces and marks stuck to the end do not count.
fn checked_numbers(text: &str, start: &Position) -> Result<Vec<u32>, ChallengeError> {
    let text = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let symbols = text.chars().filter(|c| !c.is_whitespace());
    let text: String = symbols.take(MAX_CHARS + 1).collect();
    if text.len() > MAX_CHARS {
        return Err(ChallengeError::TooLong);
    }
    let text = text.to_ascii_lowercase();
    text.split_at_checked(text.len().saturating_sub(numbers::CHECKSUM_CHARS))
        .filter(|&(body, sum)| checksum(body, start) == sum)
        .and_then(|(body, _)| numbers::read_all(body))
        .filter(|numbers| !numbers.is_empty())
        .ok_or(ChallengeError::Damaged)
}

/// Add, then the legal pairs in the order of their cells. A step is written as its place here.
fn options(position: &Position) -> Vec<Step> {
    let mut pairs = Vec::new();
    for pair in position.pairs() {
        if let Err(place) = pairs.binary_search(&pair) {
            pairs.insert(place, pair);
        }
    }
    let pairs = pairs.into_iter().map(Step::Pair);
    [Step::Add].into_iter().chain(pairs).collect()
}

fn choices_of(route: &[Step], start: &Position) -> Option<Vec<u32>> {
    let mut position = start.clone();
    let choose = |&step: &Step| {
        let choice = options(&position).iter().position(|&it| it == step)?;
        position.play(step).ok().map(|()| choice as u32)
    };
    route.iter().map(choose).collect()
}

fn route_of(choices: &[u32], start: &Position) -> Option<Vec<Step>> {
    let mut position = start.clone();
    let play = |&choice: &u32| {
        let step = *options(&position).get(choice as usize)?;
        position.play(step).ok().map(|()| step)
    };
    choices.iter().map(play).collect()
}

/// `None` if the steps take longer than the whole game, or that is longer than a clock can count.
fn pace_of(gaps: &[u32], seconds: u32) -> Option<Vec<u32>> {
    seconds.checked_mul(1000)?;
    let mut second = 0u32;
    let advance = |&gap: &u32| {
        second = second.saturating_add(gap);
        (second <= seconds).then_some(second)
    };
    gaps.iter().map(advance).collect()
}

impl fmt::Display for ChallengeError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::TooLong => "the challenge is too long",
            Self::Damaged => "the challenge is cut, edited or for another board",
            Self::Newer => "the challenge is from a newer version",
            Self::NoWin => "the challenge is no win on this board",
        })
    }
}

impl Error for ChallengeError {}
