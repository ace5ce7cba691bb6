//! The three lines that a review steps through, and what is said at each step.

use std::cmp::Ordering;

use super::{Replay, page::strip_of};
use crate::{
    game::History,
    play::{
        Feedback, Remark,
        explanation::{Explainer, Role, Telling},
    },
    puzzle::{Route, Step, coach::Flaw},
    text::Text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewLine {
    /// As it was played. Only here are steps tried.
    Game,
    /// The step at fault, and the best play found after it.
    Refutation,
    /// A win from just before that step.
    Saving,
}

impl Replay {
    /// Opens a line at the position before the step at fault.
    pub(in crate::play) fn show_line(&mut self, line: ReviewLine) {
        self.line = line;
        self.strip = strip_of(self, &self.line_steps());
        self.seek(self.index);
        self.describe();
    }

    /// Shows the position before the step with this index, or past the last one the line's end.
    pub(in crate::play) fn go_to(&mut self, step: usize) {
        if !(self.first_step()..=self.first_step() + self.strip.len()).contains(&step) {
            return;
        }
        let next = self
            .play
            .game
            .history()
            .next()
            .filter(|_| step == self.step + 1);
        match next {
            Some(next) => self.play.show_step(next, |game| game.history.seek(step)),
            None => self.seek(step),
        }
        self.step = step;
        self.describe();
    }

    pub(super) fn first_step(&self) -> usize {
        match self.line {
            ReviewLine::Game => 0,
            ReviewLine::Refutation | ReviewLine::Saving => self.index,
        }
    }

    /// From the start of the game.
    fn line_steps(&self) -> Vec<Step> {
        let (earlier, fault) = (&self.steps[..self.index], &self.fault);
        match self.line {
            ReviewLine::Game => self.steps.clone(),
            ReviewLine::Refutation => [earlier, &[fault.step], &fault.loss.line.0].concat(),
            ReviewLine::Saving => [earlier, &fault.saving_line(&self.before)].concat(),
        }
    }

    fn seek(&mut self, step: usize) {
        let origin = self.play.game.history().origin().clone();
        if let Some(history) = History::of_steps(origin, self.line_steps(), step) {
            self.play.look_at(history.next());
            self.play.game.history = history;
            self.play.board_changed(Feedback::Opened);
            self.step = step;
        }
    }

    fn describe(&mut self) {
        let is_game = self.line == ReviewLine::Game;
        let to_fault = self.steps.get(self.step..self.index).filter(|_| is_game);
        self.win = to_fault.map(|steps| Route([steps, &self.fault.win.0].concat()));
        self.open = (is_game && self.step == self.index).then(|| self.fault.clone());
        self.trial = None;
        match (self.line, self.step.cmp(&self.index)) {
            (ReviewLine::Saving, _) => self.describe_saving(),
            (_, Ordering::Less) => self.describe_sound(),
            (_, Ordering::Greater) => self.describe_lost(),
            (_, Ordering::Equal) => {
                let question = match self.fault.step {
                    Step::Pair(_) if self.fault.adds.is_none() => Text::FindBetterPair,
                    _ => Text::FindBetterStep,
                };
                self.play.say_with(Feedback::Opened, self.lesson());
                let around = [None, is_game.then_some(question)];
                self.play
                    .show_slip(self.fault.clone(), Telling::Played, around);
            }
        }
    }

    fn describe_sound(&mut self) {
        self.play.tell(Remark::StillClearable);
        let mut explainer = self.pointing_ahead();
        match self.adds_allowed() {
            None | Some(0) => explainer.say(Text::StillClearable, []),
            Some(adds) => explainer.say_count(Text::StillClearableWithAdds, adds, []),
        }
        self.play.explain(explainer.finish());
    }

    fn describe_lost(&mut self) {
        self.play.tell(Remark::AlreadyLost);
        let (suspects, has_next) = (self.suspects(), self.can_step_forward());
        let mut explainer = self.pointing_ahead();
        if self.line == ReviewLine::Refutation && !has_next {
            explainer.dead_end(&suspects);
        } else {
            let text = match self.line {
                ReviewLine::Refutation => Text::BestPlayGoesOn,
                _ => self.too_late(),
            };
            explainer.say(text, []);
            explainer.mark(&suspects, Role::Stranded);
        }
        self.play.explain(explainer.finish());
    }

    fn describe_saving(&mut self) {
        let history = self.play.game.history().clone();
        let rest = &history.steps()[self.step..];
        let mut explainer = Explainer::new(history.current());
        match rest.first() {
            None => explainer.say(Text::SolutionEnd, []),
            Some(_) if self.step == self.index => _ = explainer.rescue(&self.fault),
            Some(&Step::Pair(pair)) if self.fault.adds.is_none() => explainer.clear(pair),
            Some(_) => explainer.stage_step(rest),
        }
        match rest.first().and_then(|&step| self.play.hint_at(step)) {
            Some(hint) => self.play.show_hint(hint, None),
            None => self.play.say(Feedback::Opened),
        }
        self.play.explain(explainer.finish());
    }

    pub(super) fn too_late(&self) -> Text {
        match self.fault.adds {
            None => Text::AlreadyLost,
            Some(_) => Text::AfterFault,
        }
    }

    /// An explainer that has drawn the line's next pair.
    fn pointing_ahead(&self) -> Explainer<'_> {
        let mut explainer = Explainer::new(self.play.game.position());
        if let Some(Step::Pair(pair)) = self.play.game.history().next() {
            explainer.mark_pair(pair, Role::Noted);
        }
        explainer
    }

    /// The digits that the fault was said to strand. Where rows go they keep no cell.
    fn suspects(&self) -> Vec<usize> {
        let loss = &self.fault.loss;
        match loss.flaw {
            _ if self.before.rules().rows_go => Vec::new(),
            Flaw::DeadEnd | Flaw::Tangled { .. } => loss.stuck.clone(),
            flaw => flaw.cells(self.before.board()),
        }
    }
}
