//! A hint that was taken from a winning route, with all that is said beside it.

use super::{
    Feedback, Hint, Play, Remark,
    explanation::{Explainer, Role, Slip, Telling},
};
use crate::{
    puzzle::{
        Pair, Route, Step, adds_in,
        coach::{Reason, Traps},
        job::Job,
    },
    text::Text,
};

#[derive(Clone, Debug)]
pub(super) struct Tip {
    hint: Hint,
    remark: Option<Remark>,
    route: Route,
    /// Only the digit to think about is shown yet.
    is_withheld: bool,
    /// `None` until the worker has looked.
    traps: Option<Traps>,
}

impl Tip {
    fn pair(&self) -> Option<Pair> {
        match self.hint {
            Hint::Pair { pairing, .. } => Some(pairing.pair),
            Hint::Add | Hint::Undo => None,
        }
    }

    fn reason(&self) -> Option<Reason> {
        match self.remark {
            Some(Remark::Because(reason)) => Some(reason),
            _ => None,
        }
    }

    fn adds(&self) -> usize {
        adds_in(&self.route.0)
    }
}

impl Play {
    pub(super) fn give_tip(
        &mut self,
        hint: Hint,
        remark: Option<Remark>,
        route: Route,
        in_two_steps: bool,
    ) {
        let position = self.game.position();
        let plans_add = adds_in(&route.0) > 0 && position.rules().commuting().is_some();
        let traps = match (plans_add, self.game.aims_at_no_add(), hint) {
            (true, true, Hint::Add) => Some(Traps::WinIsGone),
            (true, false, _) | (_, _, Hint::Add) => Some(Traps::Unknown),
            _ => None,
        };
        self.marks.is_lost |= plans_add && self.game.aims_at_no_add();
        let is_withheld = in_two_steps && hint != Hint::Add;
        self.marks.tip = Some(Tip {
            hint,
            remark,
            route,
            is_withheld,
            traps,
        });
        self.show_tip();
    }

    /// Shows the hint again, now in full.
    pub(super) fn repeat_tip(&mut self) {
        if let Some(tip) = &mut self.marks.tip {
            tip.is_withheld = false;
        }
        self.show_tip();
    }

    /// The search that the hint still waits for.
    pub(super) fn trap_job(&self) -> Option<Job> {
        let tip = self.marks.tip.as_ref().filter(|tip| tip.traps.is_none())?;
        let (position, route) = (self.game.position().clone(), tip.route.clone());
        Some(Job::Trap { position, route })
    }

    /// The selection and the cursor stay as they are, as the player may have gone on.
    pub(super) fn learn_traps(&mut self, traps: Traps) {
        let is_legal = |pair| self.game.position().after(&[Step::Pair(pair)]).is_ok();
        let traps = match traps {
            Traps::Found(pair, _) if !is_legal(pair) => Traps::Unknown,
            traps => traps,
        };
        if let Some(tip) = &mut self.marks.tip {
            tip.traps = Some(traps);
            if !tip.is_withheld && self.marks.slip.is_none() {
                let (feedback, remark) = (Feedback::Hinted(tip.hint), tip.remark);
                self.say_with(feedback, remark);
                self.explain_tip();
            }
        }
    }

    /// The losing pair that the hint on the board warns of.
    pub fn trap(&self) -> Option<Pair> {
        match self
            .marks
            .tip
            .as_ref()
            .filter(|_| self.marks.hint.is_some())?
            .traps
        {
            Some(Traps::Found(pair, _)) => Some(pair),
            _ => None,
        }
    }

    fn show_tip(&mut self) {
        self.marks.slip = None;
        let Some(tip) = &self.marks.tip else { return };
        match tip.pair().filter(|_| tip.is_withheld) {
            None => self.show_hint(tip.hint, tip.remark),
            Some(pair) => {
                let cell = tip
                    .reason()
                    .and_then(Reason::cell)
                    .unwrap_or(pair.cells()[0]);
                self.show_digit(cell);
            }
        }
        self.explain_tip();
    }

    fn explain_tip(&mut self) {
        let Some(tip) = &self.marks.tip else { return };
        let position = self.game.position();
        let counts_adds = position.adds_left().is_some();
        let mut explainer = Explainer::new(position);
        match tip.traps {
            Some(Traps::WinIsGone) => explainer.say(Text::CleanWinGone, []),
            _ if self.marks.is_lost && !counts_adds => explainer.say(Text::NoCleanWinFound, []),
            _ => {}
        }
        if let Some(cell) = self.marks.digit_hint {
            let digit = explainer.mark(&[cell], Role::Hinted);
            explainer.say(Text::ThinkAbout, [digit]);
            explainer.say(Text::HintAgain, []);
        } else {
            match tip.pair() {
                _ if counts_adds => explainer.stage_step(&tip.route.0),
                Some(pair) => explainer.clear(pair),
                None => explainer.say(Text::HintAdd, []),
            }
            let pairs = position.pairs().take(2).count();
            warn(&mut explainer, tip, pairs, counts_adds);
        }
        self.explain(explainer.finish());
    }
}

/// What sets the hinted pair apart from the other legal `pairs`, as far as that is proved.
fn warn(explainer: &mut Explainer, tip: &Tip, pairs: usize, counts_adds: bool) {
    if tip.adds() > 0 && !counts_adds {
        return explainer.say_count(Text::HintWinsWithAdds, tip.adds(), []);
    }
    match tip.reason().filter(|_| tip.traps != Some(Traps::AllSafe)) {
        Some(Reason::OnlyWinner) => explainer.say(Text::ReasonOnlyWinner, []),
        Some(Reason::LastTwo) => explainer.say(Text::ReasonLastTwo, []),
        Some(Reason::OnlyPartner { cell }) => {
            let digit = explainer.mark(&[cell], Role::Hinted);
            explainer.say(Text::ReasonSolePartner, [digit]);
        }
        // These are nearly as often true of a trap.
        Some(Reason::Lonely { .. } | Reason::Opens { .. }) | None => {}
    }
    match &tip.traps {
        Some(Traps::Found(pair, loss)) => {
            let slip = Slip {
                step: Step::Pair(*pair),
                loss: loss.clone(),
                win: tip.route.clone(),
                adds: counts_adds.then(|| tip.adds()),
            };
            explainer.slip(&slip, Telling::Warning);
        }
        Some(Traps::AllSafe) if pairs == 1 => explainer.say(Text::OnlyPair, []),
        Some(Traps::AllSafe) => explainer.say(Text::AllSafe, []),
        Some(Traps::Unknown) if tip.adds() == 0 => explainer.say(Text::HintWins, []),
        _ => {}
    }
}
