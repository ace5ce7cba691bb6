//! A lost game, stepped through. The player tries steps here, and the game stays as it was.

mod lines;
mod page;
mod trial;

pub use lines::ReviewLine;
pub use page::{ReviewPage, ReviewStatus, Standing, StripStep};

use super::{Input, Play, explanation::Slip};
use crate::{
    game::{Game, History, Now},
    puzzle::{Position, Route, Step, adds_in, coach::Fault},
    text::Text,
};

#[derive(Debug)]
pub struct Replay {
    play: Play,
    /// The player's steps. Where the aim is no Add, they end before the first.
    steps: Vec<Step>,
    /// The place among them of the step at fault.
    index: usize,
    /// That step, and the position before it.
    fault: Slip,
    before: Position,
    /// The steps clear the board, so the fault cost only par.
    is_about_par: bool,
    line: ReviewLine,
    strip: Vec<StripStep>,
    /// How many steps of the line stand played. The player's own tries follow them.
    step: usize,
    /// A win from the position on screen, where the player may try steps.
    win: Option<Route>,
    /// The fault as it is in the position on screen, until the player finds better.
    open: Option<Slip>,
    /// The step that waits for the solver.
    trial: Option<Step>,
}

impl Replay {
    /// `None` if the fault is not one of `steps`, played from the start of `game`.
    pub(super) fn of(game: &Game, steps: &[Step], fault: Fault) -> Option<Self> {
        let Fault {
            index,
            loss,
            win,
            adds,
        } = fault;
        let origin = game.history().origin();
        let length = match adds {
            Some(_) => steps.len(),
            None => steps.iter().take_while(|&&step| step != Step::Add).count(),
        };
        let steps = steps[..length].to_vec();
        let (step, earlier) = (*steps.get(index)?, &steps[..index]);
        let before = origin.after(earlier).ok()?;
        // A finding has crossed from the worker as text, so it is trusted only once walked.
        before.after(&[&[step], &loss.line.0[..]].concat()).ok()?;
        if !before.is_cleared_by(&win.0) {
            return None;
        }
        let mut copy = Game::new(game.puzzle().clone(), game.history().start().clone(), 0);
        copy.history = History::of_steps(origin.clone(), steps.clone(), 0)?;
        copy.run = game.run;
        let adds = adds.map(|adds| usize::from(adds).saturating_sub(adds_in(earlier)));
        let mut replay = Self {
            play: Play::new(copy),
            is_about_par: origin.is_cleared_by(&steps),
            steps,
            index,
            fault: Slip {
                step,
                loss,
                win,
                adds,
            },
            before,
            line: ReviewLine::Game,
            strip: Vec::new(),
            step: index,
            win: None,
            open: None,
            trial: None,
        };
        replay.show_line(ReviewLine::Game);
        Some(replay)
    }

    pub fn shown(&self) -> &Play {
        &self.play
    }

    /// Whether the player has found a step that mends the fault.
    pub fn has_better_pair(&self) -> bool {
        self.has_tries() && self.step == self.index && self.open.is_none()
    }

    fn has_tries(&self) -> bool {
        self.play.game.history().position() > self.step
    }

    /// The steps that lead to the position to play on from, and a win from there if one is known.
    /// A line that is only watched is left where it parts from the game.
    pub(super) fn way_on(&self) -> (&[Step], Option<&Route>) {
        match self.line {
            ReviewLine::Game => (self.play.game.history().played(), self.win.as_ref()),
            _ => (&self.steps[..self.index], Some(&self.fault.win)),
        }
    }

    pub(super) fn apply(&mut self, input: Input, now: Now) {
        match input {
            Input::Point(_) | Input::Steer(..) => self.play.apply(input, now),
            Input::Choose(_) | Input::Add => self.try_input(input, now),
            // The first step back takes back the player's own tries.
            Input::Undo if self.has_tries() => self.go_to(self.step),
            Input::Undo if self.can_step_back() => self.go_to(self.step - 1),
            Input::Undo => self.play.mention(Text::NoStepBack),
            Input::Redo if self.can_step_forward() => self.go_to(self.step + 1),
            Input::Redo => self.play.mention(Text::NoStepForward),
            Input::Restart if self.line != ReviewLine::Game => self.show_line(self.line),
            Input::Rewind(_) | Input::Restart | Input::PlayAgain => {}
        }
    }

    fn can_step_back(&self) -> bool {
        self.has_tries() || self.step > self.first_step()
    }

    fn can_step_forward(&self) -> bool {
        self.play.game.can_redo()
    }

    /// Is about the fault, unless that is mended and another step has just been refuted.
    pub(super) fn show_me(&mut self) {
        if self.line != ReviewLine::Game || (self.open.is_none() && self.play.marks.slip.is_none())
        {
            self.show_line(ReviewLine::Game);
        }
        if let Some(open) = &self.open {
            self.play.marks.slip = Some(open.clone());
        }
        self.play.show_me();
    }
}

impl Game {
    /// Whether to ask "Where did it go wrong?": at a dead end, after a win that took an Add, or
    /// when a stage is lost.
    pub fn can_be_reviewed(&self) -> bool {
        let has_gone_wrong = match self.position().adds_left() {
            Some(_) => self.is_lost(),
            None if self.is_won() => self.history().adds() > 0,
            None => !self.position().has_pair(),
        };
        has_gone_wrong && self.may_hold_fault(self.history().played())
    }

    /// Whether one of `steps` can have lost this puzzle.
    pub(super) fn may_hold_fault(&self, steps: &[Step]) -> bool {
        let is_fit = match (self.position().adds_left(), steps.first()) {
            (_, None) | (None, Some(Step::Add)) => false,
            (None, Some(_)) => self.history().start().has_even_families(),
            (Some(_), Some(_)) => true,
        };
        is_fit && self.mode().offers.review
    }

    /// Whether the player is still out to clear the board with no Add.
    pub(super) fn aims_at_no_add(&self) -> bool {
        let history = self.history();
        self.mode().offers.review
            && self.position().adds_left().is_none()
            && history.adds() == 0
            && history.start().has_even_families()
    }
}
