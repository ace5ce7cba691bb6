//! What a view shows of a review, as plain values.

use std::cmp::Ordering;

use super::{Replay, ReviewLine};
use crate::{
    play::{Pairing, Remark},
    puzzle::{Board, Digit, Position, Step},
    text::Text,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewPage {
    /// It takes `{number}` and `{count}`.
    pub heading: Text,
    pub number: usize,
    pub count: usize,
    /// Whether the fault is proved, in a game where that is not always so.
    pub is_proved: Option<bool>,
    pub line: ReviewLine,
    pub strip: Vec<StripStep>,
    /// The index of the step that comes next.
    pub step: usize,
    pub can_step_back: bool,
    pub can_step_forward: bool,
    pub offers_add: bool,
    /// The step that is marked as losing is an Add.
    pub is_add_fatal: bool,
    pub is_mended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StripStep {
    pub index: usize,
    /// `None` for an Add.
    pub digits: Option<[Digit; 2]>,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    Sound,
    Fatal,
    Late,
}

/// The pairs of a review, and the one that lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewStatus {
    pub moves: Vec<Pairing>,
    /// The losing move's place among the steps.
    pub fatal: usize,
    pub step: usize,
    /// What is wrong with the losing move.
    pub lesson: Remark,
    /// The board before it.
    pub before: Board,
}

impl Replay {
    pub fn page(&self) -> ReviewPage {
        let first = self.first_step();
        let count = self.strip.len();
        ReviewPage {
            heading: self.heading(),
            number: (self.step - first + 1).min(count),
            count,
            is_proved: (self.fault.adds.filter(|_| self.line == ReviewLine::Game))
                .filter(|_| self.step == self.index && !self.has_tries())
                .map(|_| self.fault.loss.is_proved),
            line: self.line,
            strip: self.strip.clone(),
            step: self.step,
            can_step_back: self.can_step_back(),
            can_step_forward: self.can_step_forward(),
            offers_add: self.fault.adds.is_some(),
            is_add_fatal: self.play.marks.fatal == Some(Step::Add),
            is_mended: self.has_better_pair(),
        }
    }

    pub fn status(&self) -> ReviewStatus {
        let pairings = pairings(self.play.game.history().origin(), &self.steps);
        ReviewStatus {
            moves: pairings.into_iter().flatten().collect(),
            fatal: self.index,
            step: self.step,
            lesson: self.lesson().unwrap_or(Remark::AlreadyLost),
            before: self.before.board().clone(),
        }
    }

    /// `None` if the step at fault is an Add.
    pub(super) fn lesson(&self) -> Option<Remark> {
        let (rules, board) = (self.before.rules().pairing, self.before.board());
        Some(Remark::Mistake {
            number: self.index + 1,
            digits: Pairing::on(rules, board, self.fault.pair()?).ok()?.digits,
            flaw: self.fault.loss.flaw,
        })
    }

    fn heading(&self) -> Text {
        match (self.line, self.step.cmp(&self.index)) {
            (ReviewLine::Refutation, _) => Text::ReviewRefutationTitle,
            (ReviewLine::Saving, _) => Text::ReviewSavingTitle,
            _ if self.has_better_pair() => Text::ReviewMendedTitle,
            _ if self.has_tries() => Text::ReviewTryingTitle,
            _ if self.step == self.steps.len() => Text::ReviewEndTitle,
            (_, Ordering::Less) => Text::ReviewSoundTitle,
            (_, Ordering::Greater) => Text::ReviewLateTitle,
            (_, Ordering::Equal) if self.is_about_par => Text::ReviewParTitle,
            (_, Ordering::Equal) => Text::ReviewTitle,
        }
    }
}

/// `steps` are the line that `replay` shows, from the start of the game.
pub(super) fn strip_of(replay: &Replay, steps: &[Step]) -> Vec<StripStep> {
    let strip_step = |(index, pairing): (usize, Option<Pairing>)| StripStep {
        index,
        digits: pairing.map(|it| it.digits),
        standing: match (replay.line, index.cmp(&replay.index)) {
            (ReviewLine::Saving, _) | (_, Ordering::Less) => Standing::Sound,
            (_, Ordering::Equal) => Standing::Fatal,
            (_, Ordering::Greater) => Standing::Late,
        },
    };
    let pairings = pairings(replay.play.game.history().origin(), steps).into_iter();
    pairings
        .enumerate()
        .skip(replay.first_step())
        .map(strip_step)
        .collect()
}

/// One for each of the legal `steps`: `None` for an Add.
fn pairings(start: &Position, steps: &[Step]) -> Vec<Option<Pairing>> {
    let mut position = start.clone();
    let play = |&step: &Step| {
        let pairing = match step {
            Step::Pair(pair) => Pairing::on(start.rules().pairing, position.board(), pair).ok(),
            Step::Add => None,
        };
        _ = position.play(step);
        pairing
    };
    steps.iter().map(play).collect()
}
