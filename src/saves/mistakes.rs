//! The mistakes that the player has reviewed, and when each is to come back.

use serde::{Deserialize, Serialize};

use super::{
    SavedData,
    names::{MISTAKES, MISTAKES_COPY},
};
use crate::{
    game::Game,
    link::{LinkTarget, ParsedLink, Puzzle},
    modes,
    progress::Date,
    puzzle::{
        Board, COLUMNS, MAX_CELLS, Route, Step, coach,
        study::{Idea, Question},
    },
};

pub const KEPT_MISTAKES: usize = 30;
const MAX_ID_BYTES: usize = 32;
/// More than any link or any route without an Add takes.
const MAX_TEXT_BYTES: usize = 8 * MAX_CELLS;
const MAX_TRIES: usize = 1000;
const REST_MS: u64 = 3 * 24 * 60 * 60 * 1000;

/// Replacing each digit by the next one here keeps families together, so a study plays the same.
const DIGIT_CYCLE: &str = "12349876";

/// Ordered so that the later is the greater, and a solved one is greater than it was unsolved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    /// Unix milliseconds.
    reviewed_at: u64,
    /// The id of the attempt in which it was made.
    pub attempt: String,
    pub idea: u8,
    /// The digits of the study made from it, with `0` for a gap.
    pub study: Option<String>,
    /// Its study has been solved, with help or without.
    pub is_solved: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
    /// One for each time that it has come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tries: Vec<Try>,
}

/// Where a mistake was made. It outlasts the game's save.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Origin {
    /// The puzzle's query.
    puzzle: String,
    /// The route that was reviewed.
    line: String,
    /// The losing pair's place in it.
    index: usize,
    /// The digits before that pair.
    board: String,
    /// A route that clears them.
    win: String,
}

/// Ordered so that a clean one is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Try {
    is_clean: bool,
    /// Unix milliseconds.
    at: u64,
}

impl Mistake {
    /// It no longer comes back after so many clean tries.
    pub const CLEAN_TRIES_NEEDED: usize = 2;

    /// The study made from it.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.studies().next()
    }

    /// That study, and then the same in other digits, so that it is not solved from memory.
    pub(crate) fn studies(&self) -> impl Iterator<Item = Puzzle> {
        (0..DIGIT_CYCLE.len()).map_while(|turns| {
            let turned = |digit| match DIGIT_CYCLE.find(digit) {
                Some(place) => DIGIT_CYCLE.as_bytes()[(place + turns) % DIGIT_CYCLE.len()].into(),
                None => digit,
            };
            let digits: String = self.study.as_ref()?.chars().map(turned).collect();
            Puzzle::typed(
                &modes::OWN_STUDY,
                Board::from_digits(&digits, COLUMNS).ok()?,
                None,
            )
        })
    }

    /// `None` for an idea of a later release.
    pub fn chapter(&self) -> Option<Idea> {
        Idea::ALL.get(usize::from(self.idea)).copied()
    }

    /// The puzzle in which it was made, and the route to review.
    pub fn game(&self) -> Option<(Puzzle, Route)> {
        let origin = self.origin.as_ref()?;
        let after_every_daily = Date::new(9999, 1, 1)?;
        match ParsedLink::parse(&origin.puzzle, after_every_daily, &str::to_owned).target {
            LinkTarget::Puzzle(puzzle) => Some((puzzle, origin.line.parse().ok()?)),
            _ => None,
        }
    }

    pub(crate) fn question(&self) -> Option<Question> {
        let (origin, (puzzle, line)) = (self.origin.as_ref()?, self.game()?);
        let Step::Pair(fatal) = *line.0.get(origin.index)? else {
            return None;
        };
        let board = Board::from_digits(&origin.board, COLUMNS).ok()?;
        Question::new(
            puzzle.rules().commuting()?,
            board,
            fatal,
            origin.win.parse().ok()?,
        )
    }

    /// Unix milliseconds.
    pub(crate) fn reviewed_at(&self) -> u64 {
        self.reviewed_at
    }

    pub fn clean_tries(&self) -> usize {
        self.tries.iter().filter(|it| it.is_clean).count()
    }

    /// When it comes back, in Unix milliseconds: at once at first, and then after a rest.
    /// `None` once it has been learnt.
    pub fn due_at(&self) -> Option<u64> {
        // An earlier release marks a study as solved, and keeps no try.
        let solved_at = self.is_solved.then_some(self.reviewed_at);
        let tried_at = self.tries.last().map(|it| it.at).or(solved_at);
        let is_open = self.clean_tries() < Self::CLEAN_TRIES_NEEDED && self.tries.len() < MAX_TRIES;
        is_open.then(|| tried_at.map_or(0, |at| at.saturating_add(REST_MS)))
    }

    pub(crate) fn is_due(&self, unix_ms: u64) -> bool {
        self.due_at().is_some_and(|at| at <= unix_ms)
    }

    pub(super) fn is_sound(&self) -> bool {
        let fits = |it: &Origin| {
            let texts = [&it.puzzle, &it.line, &it.board, &it.win];
            texts.iter().all(|text| text.len() <= MAX_TEXT_BYTES)
        };
        (1..=MAX_ID_BYTES).contains(&self.attempt.len())
            && (self.study.is_none() || self.puzzle().is_some())
            && self.origin.as_ref().is_none_or(fits)
            && self.tries.len() <= MAX_TRIES
    }

    /// Only a try that was due counts, so solving it again at once proves nothing.
    fn note_try(&mut self, is_clean: bool, at: u64) {
        if self.is_due(at) {
            self.tries.push(Try { is_clean, at });
        }
    }

    /// Joins two records of one attempt, with the same result in any order. The later review stands,
    /// and of each try the better.
    fn merge(&mut self, other: &Self) {
        let review = |it: &Self| (it.reviewed_at, it.idea, it.study.clone(), it.origin.clone());
        (self.reviewed_at, self.idea, self.study, self.origin) = review(self).max(review(other));
        self.is_solved |= other.is_solved;
        for (round, &theirs) in other.tries.iter().enumerate() {
            match self.tries.get_mut(round) {
                Some(ours) => *ours = theirs.max(*ours),
                None => self.tries.push(theirs),
            }
        }
    }
}

impl SavedData {
    /// The latest first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        merged(self.mistakes_in(MISTAKES), &self.mistakes_in(MISTAKES_COPY))
    }

    /// An attempt has one mistake, its latest. A board that cannot be a study is left out.
    pub fn note_mistake(&mut self, attempt: &str, idea: u8, study: Option<&Board>, unix_ms: u64) {
        let mistake = self.new_mistake(attempt, idea, study, unix_ms);
        self.merge_mistakes(&[mistake]);
    }

    /// Notes the mistake that a review of `line` found, and that was made on `before`.
    #[expect(clippy::too_many_arguments)]
    pub(crate) fn note_review(
        &mut self,
        puzzle: &Puzzle,
        attempt: &str,
        line: &[Step],
        found: &coach::Mistake,
        before: &Board,
        study: Option<&Board>,
        unix_ms: u64,
    ) {
        let idea = Idea::of_mistake(puzzle.rules().pairing, before, found);
        let origin = Some(Origin {
            puzzle: puzzle.query(),
            line: Route(line.to_vec()).to_string(),
            index: found.index,
            board: before.to_digits(),
            win: found.route.to_string(),
        });
        let mistake = self.new_mistake(attempt, idea as u8, study, unix_ms);
        self.merge_mistakes(&[Mistake { origin, ..mistake }]);
    }

    /// Notes what a change to `game` means for the mistakes whose study it is.
    pub(crate) fn note_study(&mut self, before: &Game, game: &Game, unix_ms: u64) {
        let verdict = game.first_try().filter(|_| before.first_try().is_none());
        if !game.mode().is_study() || !(verdict.is_some() || game.is_won()) {
            return;
        }
        let mut mistakes = self.mistakes_behind(game.puzzle());
        for mistake in &mut mistakes {
            if let Some(is_clean) = verdict {
                mistake.note_try(is_clean, unix_ms);
            }
            mistake.is_solved |= game.is_won();
        }
        self.merge_mistakes(&mistakes);
    }

    /// Notes the first answer to the question about an attempt's mistake.
    pub fn note_answer(&mut self, attempt: &str, is_right: bool, unix_ms: u64) {
        if let Some(mut mistake) = self.mistakes().into_iter().find(|it| it.attempt == attempt) {
            mistake.note_try(is_right, unix_ms);
            self.merge_mistakes(&[mistake]);
        }
    }

    /// The mistakes from which this study was made. A friend who opens its link has none.
    pub fn mistakes_behind(&self, study: &Puzzle) -> Vec<Mistake> {
        let mut mistakes = self.mistakes();
        mistakes.retain(|mistake| mistake.studies().any(|it| it == *study));
        mistakes
    }

    /// Returns false if the storage did not take them.
    pub(super) fn merge_mistakes(&mut self, others: &[Mistake]) -> bool {
        let before = self.mistakes();
        let mistakes = merged(before.clone(), others);
        mistakes == before
            || (self.write_value(MISTAKES_COPY, &mistakes) & self.write_value(MISTAKES, &mistakes))
    }

    fn mistakes_in(&self, name: &str) -> Vec<Mistake> {
        let mut mistakes: Vec<Mistake> = self.read_value(name).unwrap_or_default();
        mistakes.retain(Mistake::is_sound);
        mistakes
    }

    /// A mistake that is reviewed again keeps its date, and so merges with its record.
    fn new_mistake(&self, attempt: &str, idea: u8, study: Option<&Board>, unix_ms: u64) -> Mistake {
        let known = self.mistakes();
        let latest = known.first().map_or(0, |it| it.reviewed_at);
        let is_playable =
            |it: &&Board| Puzzle::typed(&modes::OWN_STUDY, (*it).clone(), None).is_some();
        let study = study.filter(is_playable).map(Board::to_digits);
        let is_same = |it: &&Mistake| it.attempt == attempt && it.idea == idea && it.study == study;
        let first_reviewed_at = known.iter().find(is_same).map(|it| it.reviewed_at);
        Mistake {
            reviewed_at: first_reviewed_at.unwrap_or(unix_ms.max(latest.saturating_add(1))),
            attempt: attempt.to_owned(),
            idea,
            study,
            is_solved: false,
            origin: None,
            tries: Vec::new(),
        }
    }
}

fn merged(mut mistakes: Vec<Mistake>, others: &[Mistake]) -> Vec<Mistake> {
    for other in others {
        let place = mistakes.iter().position(|it| it.attempt == other.attempt);
        let mut mistake = place.map_or_else(|| other.clone(), |it| mistakes.remove(it));
        mistake.merge(other);
        mistakes.insert(mistakes.partition_point(|it| *it > mistake), mistake);
        mistakes.truncate(KEPT_MISTAKES);
    }
    mistakes
}
