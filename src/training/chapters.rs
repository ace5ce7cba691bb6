//! How far the player has come in the numbered studies.

use super::is_solved_cleanly;
use crate::{
    modes::records,
    progress::{FirstTry, Report},
    puzzle::study::{Idea, STUDY_COUNT},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StudyState {
    Unsolved,
    Solved,
    /// Solved at the first try, with no slip or hint.
    Clean,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapters {
    states: [StudyState; STUDY_COUNT],
    /// The chapter that was played last.
    latest: Idea,
}

impl Chapters {
    /// Takes the results of any games, in any order.
    pub fn of(reports: &[Report]) -> Self {
        let studies = || {
            let of_studies = reports.iter().filter(|it| it.game == records::STUDY.code);
            of_studies.filter_map(|report| Some((number_of(&report.puzzle)?, report)))
        };
        let mut states = [StudyState::Unsolved; STUDY_COUNT];
        for (number, _) in studies().filter(|(_, report)| report.win.is_some()) {
            states[number - 1] = StudyState::Solved;
        }
        let tries = FirstTry::all(records::STUDY, reports, is_solved_cleanly);
        let successes = tries.iter().filter(|it| it.is_success);
        for number in successes.filter_map(|it| number_of(&it.puzzle)) {
            states[number - 1] = StudyState::Clean;
        }
        let latest = studies().max_by_key(|&(number, report)| (report.latest_at(), number));
        let latest = latest.and_then(|(number, _)| Idea::of_study(number));
        let latest = latest.unwrap_or(Idea::ALL[0]);
        Self { states, latest }
    }

    /// `number` is from 1 to [`STUDY_COUNT`].
    pub fn state(&self, number: usize) -> StudyState {
        self.states[number - 1]
    }

    /// The numbers of all solved studies.
    pub fn solved(&self) -> impl Iterator<Item = usize> {
        (1..=STUDY_COUNT).filter(|&number| self.state(number) != StudyState::Unsolved)
    }

    /// How many of the chapter's studies have come to `state`, or further.
    pub fn count(&self, idea: Idea, state: StudyState) -> usize {
        idea.studies().filter(|&it| self.state(it) >= state).count()
    }

    /// The chapter's first unsolved study.
    pub fn next_in(&self, idea: Idea) -> Option<usize> {
        idea.studies()
            .find(|&it| self.state(it) == StudyState::Unsolved)
    }

    /// Where to practise an idea: its first unsolved study, or else the first that had a slip.
    pub fn practice_for(&self, idea: Idea) -> usize {
        let least_done = idea.studies().min_by_key(|&it| self.state(it));
        least_done.unwrap_or(idea.first_study())
    }

    /// Whether the card of this study sums its chapter up: it is the last, or none is left.
    pub fn ends_with(&self, number: usize) -> Option<Idea> {
        let is_over =
            |idea: &Idea| number + 1 == idea.studies().end || self.next_in(*idea).is_none();
        Idea::of_study(number).filter(is_over)
    }

    /// Where to go on: in the chapter that was played last, or else the next one with a study left.
    pub fn next(&self) -> Option<usize> {
        let (earlier, later) = Idea::ALL.split_at(self.latest as usize);
        later.iter().chain(earlier).find_map(|&it| self.next_in(it))
    }
}

fn number_of(puzzle: &str) -> Option<usize> {
    puzzle
        .parse()
        .ok()
        .filter(|it| (1..=STUDY_COUNT).contains(it))
}
