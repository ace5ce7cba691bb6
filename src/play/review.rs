//! A lost game, stepped through. The player tries pairs here, and the game stays as it was.

use std::cmp::Ordering;

use super::{Feedback, Input, Pairing, Play, Remark};
use crate::{
    game::{Game, History, Now},
    puzzle::{
        Board, Route, Step,
        coach::{self, Judgement, Mistake},
        job::Job,
    },
};

#[derive(Debug)]
pub struct Replay {
    play: Play,
    /// The player's pairs up to the first Add.
    moves: Vec<Pairing>,
    mistake: Mistake,
    before: Board,
    /// How many of those moves stand played. Better pairs that the player has found follow them.
    step: usize,
    /// A win from the position on screen, unless that is lost.
    win: Option<Route>,
    /// The pair that waits for the solver.
    trial: Option<Pairing>,
}

/// What a view shows of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewStatus {
    pub moves: Vec<Pairing>,
    /// The losing move's place among them.
    pub fatal: usize,
    pub step: usize,
    /// What is wrong with the losing move.
    pub lesson: Remark,
    /// The board before it.
    pub before: Board,
}

impl Replay {
    /// `None` if the mistake is not one of this game's.
    pub(super) fn of(game: &Game, mistake: Mistake) -> Option<Self> {
        let mut copy = Game::new(game.puzzle().clone(), game.history().start().clone(), 0);
        let mut moves = Vec::new();
        for &step in game.history().played() {
            let Step::Pair(pair) = step else { break };
            moves.push(Pairing::in_game(&copy, pair).ok()?);
            copy.history.push(step).ok()?;
        }
        moves
            .get(mistake.index)
            .filter(|it| it.pair == mistake.pair)?;
        let before = copy
            .history
            .origin()
            .after(&copy.history.steps()[..mistake.index])
            .ok()?;
        if !before.is_cleared_by(&mistake.route.0) {
            return None;
        }
        let mut replay = Self {
            before: before.into_board(),
            play: Play::new(copy),
            moves,
            step: mistake.index,
            mistake,
            win: None,
            trial: None,
        };
        replay.go_to(replay.step);
        Some(replay)
    }

    pub fn shown(&self) -> &Play {
        &self.play
    }

    pub fn status(&self) -> ReviewStatus {
        ReviewStatus {
            moves: self.moves.clone(),
            fatal: self.mistake.index,
            step: self.step,
            lesson: self.lesson(),
            before: self.before.clone(),
        }
    }

    pub fn has_better_pair(&self) -> bool {
        self.play.game.history().position() > self.step
    }

    /// The steps that lead to the position on screen, and a win from there if one is known.
    pub(super) fn line(&self) -> (&[Step], Option<&Route>) {
        (self.play.game.history().played(), self.win.as_ref())
    }

    /// Shows the position before the move with this index, or past the last one the dead end.
    pub(super) fn go_to(&mut self, step: usize) {
        let line = |moves: &[Pairing]| {
            moves
                .iter()
                .map(|it| Step::Pair(it.pair))
                .collect::<Vec<_>>()
        };
        let origin = self.play.game.history().origin().clone();
        let Some(history) = History::of_steps(origin, line(&self.moves), step) else {
            return;
        };
        self.play.look_at(history.next());
        self.play.game.history = history;
        self.play.board_changed(Feedback::Opened);
        (self.step, self.trial) = (step, None);

        let Mistake {
            index,
            pair,
            refutation,
            route,
        } = &self.mistake;
        let to_mistake = self.moves.get(step..*index).map(line);
        self.win = to_mistake.map(|steps| Route([steps, route.0.clone()].concat()));
        if step >= *index {
            self.play.marks.fatal = (step == *index).then_some(*pair);
            self.play.marks.stuck = match self.moves.get(step) {
                Some(_) => refutation.marked(&self.before, *pair),
                None => self.play.game.board().live().collect(),
            };
        }
        self.play.tell(match step.cmp(index) {
            Ordering::Less => Remark::StillClearable,
            Ordering::Equal => self.lesson(),
            Ordering::Greater => Remark::AlreadyLost,
        });
    }

    pub(super) fn apply(&mut self, input: Input, now: Now) {
        match input {
            Input::Point(_) | Input::Steer(..) => self.play.apply(input, now),
            Input::Choose(_) if self.win.is_none() => self.play.tell(Remark::AlreadyLost),
            Input::Choose(index) => self.trial = self.play.choose(index, now),
            // The first step back takes back the player's own tries.
            Input::Undo if self.has_better_pair() => self.go_to(self.step),
            Input::Undo => self.go_to(self.step.saturating_sub(1)),
            Input::Redo => self.go_to(self.step + 1),
            _ => {}
        }
    }

    pub(super) fn has_trial(&self) -> bool {
        self.trial.is_some()
    }

    /// What the solver must decide about the pair that has just been tried.
    pub(super) fn job(&self) -> Option<Job> {
        let history = self.play.game.history();
        Some(Job::Judge {
            rules: history.rules(),
            board: history.board().clone(),
            pair: self.trial?.pair,
            known: self.win.iter().cloned().collect(),
        })
    }

    pub(super) fn judge(&mut self, judgement: Judgement) {
        let Some(pairing) = self.trial.take() else {
            return;
        };
        let step = Step::Pair(pairing.pair);
        let wins = |rest: &Route| {
            self.play
                .game
                .position()
                .is_cleared_by(&[&[step], &rest.0[..]].concat())
        };
        match judgement {
            Judgement::KeepsWin { route, reason } if wins(&route) => {
                self.play.clear(pairing, |game| _ = game.history.push(step));
                self.play.tell(Remark::KeepsWin(reason));
                self.win = Some(route);
            }
            Judgement::Loses(refutation) => self.play.refute(pairing, &refutation),
            _ => self.play.tell(Remark::Undecided),
        }
    }

    /// Moves commute, so any pair of a known win keeps it.
    pub(super) fn known_judgement(&self) -> Option<Judgement> {
        let (pair, history) = (self.trial?.pair, self.play.game.history());
        if pair == self.mistake.pair
            && (self.step, history.position()) == (self.mistake.index, self.step)
        {
            return Some(Judgement::Loses(self.mistake.refutation.clone()));
        }
        let mut route = self.win.clone()?;
        let place = route.0.iter().position(|&step| step == Step::Pair(pair))?;
        route.0.remove(place);
        let reason = coach::reason_for(history.rules(), history.board(), pair);
        Some(Judgement::KeepsWin { route, reason })
    }

    fn lesson(&self) -> Remark {
        Remark::Mistake {
            number: self.mistake.index + 1,
            digits: self.moves[self.mistake.index].digits,
            flaw: self.mistake.refutation.flaw,
        }
    }
}

impl Game {
    /// Whether to ask "Where did it go wrong?": at a dead end, or after a win that took an Add.
    pub fn can_be_reviewed(&self) -> bool {
        let history = self.history();
        let has_gone_wrong = if self.is_won() {
            history.adds() > 0
        } else {
            !self.position().has_pair()
        };
        let has_moves = matches!(history.played().first(), Some(Step::Pair(_)));
        self.mode().offers.review
            && has_gone_wrong
            && has_moves
            && history.start().has_even_families()
    }
}
