//! The steps that the player tries in a review.

use super::{Replay, ReviewLine};
use crate::{
    game::Now,
    play::{
        Feedback, Input, Remark,
        explanation::{Slip, Telling},
    },
    puzzle::{
        Route, Step, adds_in,
        coach::{self, Judgement, Loss, Ruling},
        job::Job,
        stages::{allowing, origins::step_after},
    },
    text::Text,
};

impl Replay {
    pub(super) fn try_input(&mut self, input: Input, now: Now) {
        let may_add = self.fault.adds.is_some();
        match input {
            Input::Add if !may_add => {}
            _ if self.line != ReviewLine::Game => self.play.mention(Text::OnlyWatching),
            _ if self.win.is_none() => {
                self.play.tell(Remark::AlreadyLost);
                self.play.sentences = vec![self.too_late().into()];
            }
            Input::Choose(index) => {
                self.trial = self.play.choose(index, now).map(|it| Step::Pair(it.pair));
            }
            _ if self.play.game.position().check_add().is_ok() => self.trial = Some(Step::Add),
            // It is refused, with the reason.
            _ => self.play.apply(input, now),
        }
    }

    pub(in crate::play) fn has_trial(&self) -> bool {
        self.trial.is_some()
    }

    /// Where Adds are counted, how many more a win from the position on screen may take.
    pub(super) fn adds_allowed(&self) -> Option<usize> {
        let in_all = self.fault.adds? + adds_in(&self.steps[..self.index]);
        Some(in_all.saturating_sub(adds_in(self.play.game.history().played())))
    }

    /// What the solver must decide about the step that has just been tried.
    pub(in crate::play) fn job(&self) -> Option<Job> {
        let (position, win) = (self.play.game.position(), self.win.clone()?);
        match (self.adds_allowed(), self.trial?) {
            (Some(adds), step) => Some(Job::JudgeStage {
                position: allowing(position, adds as u8),
                step,
                fault: self.open.as_ref().map(|slip| slip.step),
                win,
            }),
            (None, Step::Pair(pair)) => Some(Job::Judge {
                rules: position.rules().pairing,
                board: position.board().clone(),
                pair,
                known: vec![win],
            }),
            (None, Step::Add) => None,
        }
    }

    /// The ruling on the step that was tried, if it takes no search.
    pub(in crate::play) fn known_ruling(&self) -> Option<Ruling> {
        let step = self.trial?;
        if let Some(open) = self.open.as_ref().filter(|open| open.step == step) {
            return Some(Ruling::Loses(open.loss.clone()));
        }
        // Where moves commute, any pair of a known win keeps it.
        let mut win = self.win.clone().filter(|_| self.fault.adds.is_none())?;
        win.0.remove(win.0.iter().position(|&it| it == step)?);
        Some(self.keeping(win))
    }

    pub(in crate::play) fn ruling_of(&self, judgement: Judgement) -> Ruling {
        match judgement {
            Judgement::KeepsWin { route, .. } => self.keeping(route),
            Judgement::Loses(refutation) => Ruling::Loses(refutation.into()),
            Judgement::Undecided => Ruling::Undecided,
        }
    }

    /// Moves commute here, so the pair at fault still loses for as long as it is legal.
    fn keeping(&self, win: Route) -> Ruling {
        let standing = || -> Option<Loss> {
            let pair = self.open.as_ref()?.pair()?;
            let after = self.play.game.position().after(&[self.trial?]).ok()?;
            after.after(&[Step::Pair(pair)]).ok()?;
            Some(coach::refute_knowing(after.rules().pairing, after.board(), pair, &win.0).into())
        };
        Ruling::Keeps {
            standing: standing(),
            win,
        }
    }

    pub(in crate::play) fn rule(&mut self, ruling: Ruling) {
        let (Some(step), Some(known)) = (self.trial.take(), self.win.clone()) else {
            return;
        };
        let position = self.play.game.position();
        match ruling {
            Ruling::Keeps { win, standing }
                if position.is_cleared_by(&[&[step], &win.0[..]].concat()) =>
            {
                self.accept(step, win, standing);
            }
            Ruling::Loses(loss) => {
                let adds = self.adds_allowed();
                self.play.refute(Slip {
                    step,
                    loss,
                    win: known,
                    adds,
                });
            }
            _ => self.play.tell(Remark::Undecided),
        }
    }

    /// Plays a step that keeps the win. It is better only if the fault does not outlast it.
    fn accept(&mut self, step: Step, win: Route, standing: Option<Loss>) {
        let (before, open) = (self.play.game.position().clone(), self.open.take());
        self.play
            .show_step(step, |game| _ = game.history.push(step));
        self.win = Some(win.clone());
        let still_open = open.as_ref().zip(standing).and_then(|(open, loss)| {
            let moved = step_after(&before, step, open.step)?;
            let adds = self.adds_allowed();
            Some((
                open.is_helped_by(&before, step),
                Slip {
                    step: moved,
                    loss,
                    win,
                    adds,
                },
            ))
        });
        if let Some((is_helpful, slip)) = still_open {
            let verdict = if is_helpful {
                Text::TryHelps
            } else {
                Text::TrySafe
            };
            self.open = Some(slip.clone());
            self.play.say(Feedback::Opened);
            return self
                .play
                .show_slip(slip, Telling::Standing, [Some(verdict), None]);
        }
        self.play.tell(Remark::KeepsWin(None));
        let verdict = if self.is_about_par {
            Text::KeepsPar
        } else {
            Text::KeepsWin
        };
        let texts = [Some(verdict), open.map(|_| Text::TryBetter)];
        self.play.sentences = texts.into_iter().flatten().map(Into::into).collect();
    }
}
