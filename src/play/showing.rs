//! Puts an explanation on the board, and shows what to play after a slip.

use super::{
    Feedback, Hint, Pairing, Play, Remark,
    explanation::{Explainer, Explanation, Role, Sentence, Shape, Slip, Telling},
};
use crate::{
    game::State,
    puzzle::{Adding, Pair, Refusal, Step},
    text::Text,
};

impl Play {
    /// What the coach says of the last action, in place of its [`Remark`].
    pub fn sentences(&self) -> &[Sentence] {
        &self.sentences
    }

    /// All that is drawn on the board.
    pub fn shapes(&self) -> Vec<Shape> {
        let position = self.game.position();
        let mut explainer = Explainer::new(position);
        if let Some(Hint::Pair { pairing, .. }) = self.hint() {
            explainer.mark_pair(pairing.pair, Role::Hinted);
        }
        if position.rules().adding == Adding::Never && self.game.state() == State::Stuck {
            explainer.mark(&position.board().live().collect::<Vec<_>>(), Role::Stranded);
        }
        let mut shapes = explainer.finish().shapes;
        if let (
            Feedback::Refused {
                refusal: Refusal::Blocked(_),
                ..
            },
            Some(pair),
        ) = (self.feedback(), self.marks.refused)
        {
            let rules = position.rules().pairing;
            shapes.push(Shape::between(
                rules,
                position.board(),
                pair,
                Role::Blocking,
            ));
        }
        shapes.retain(|shape| !self.marks.shapes.contains(shape));
        shapes.extend(&self.marks.shapes);
        shapes
    }

    /// How many cells the shapes reach over: the board's, and those of a copy that is shown.
    pub fn cells_drawn(&self) -> usize {
        let copies = self
            .marks
            .shapes
            .iter()
            .filter(|it| matches!(it, Shape::Copy { .. }));
        self.game.board().cells().len() + copies.count()
    }

    /// Adds an explanation to what has just been said. Its shapes stay until the board changes.
    pub(super) fn explain(&mut self, Explanation { sentences, shapes }: Explanation) {
        (self.sentences, self.marks.shapes) = (sentences, shapes);
    }

    /// Says one sentence, and leaves the shapes as they are.
    pub(super) fn mention(&mut self, text: Text) {
        self.say(Feedback::Opened);
        self.sentences = vec![text.into()];
    }

    /// Marks a step that loses and says why, between two more sentences if they are given.
    pub(super) fn show_slip(&mut self, slip: Slip, telling: Telling, around: [Option<Text>; 2]) {
        let mut explainer = Explainer::new(self.game.position());
        explainer.slip(&slip, telling);
        let mut explanation = explainer.finish();
        let [before, after] = around.map(|text| text.map(Sentence::from));
        let sentences = before.into_iter().chain(explanation.sentences).chain(after);
        explanation.sentences = sentences.collect();
        (self.marks.hint, self.marks.digit_hint) = (None, None);
        self.marks.fatal = Some(slip.step);
        self.marks.slip = Some(slip);
        self.explain(explanation);
    }

    /// Takes back a step that was tried, and says why.
    pub(super) fn refute(&mut self, slip: Slip) {
        match slip.pair().and_then(|pair| self.pairing(pair)) {
            Some(Pairing { digits, .. }) => {
                let flaw = slip.loss.flaw;
                self.tell(Remark::Refuted { digits, flaw });
            }
            None => self.say(Feedback::Opened),
        }
        self.show_slip(slip, Telling::Played, [None, None]);
    }

    /// Marks the digit that the slip puts in danger, or if that is marked, the step that saves it.
    pub(super) fn show_me(&mut self) {
        let Some(slip) = self.marks.slip.clone() else {
            return;
        };
        let position = self.game.position().clone();
        let mut explainer = Explainer::new(&position);
        let is_first = self.marks.digit_hint.is_none() && self.marks.hint.is_none();
        if let Some(cell) = is_first.then(|| explainer.danger(&slip)).flatten() {
            self.show_digit(cell);
            self.marks.fatal = Some(slip.step);
        } else if let Some(hint) = explainer.rescue(&slip).and_then(|step| self.hint_at(step)) {
            self.marks.tip = None;
            self.show_hint(hint, None);
        }
        self.explain(explainer.finish());
    }

    /// The hint that marks a legal step, and claims nothing more.
    pub(super) fn hint_at(&self, step: Step) -> Option<Hint> {
        Some(match step {
            Step::Add => Hint::Add,
            Step::Pair(pair) => Hint::Pair {
                pairing: self.pairing(pair)?,
                adds_needed: None,
            },
        })
    }

    pub(super) fn pairing(&self, pair: Pair) -> Option<Pairing> {
        Pairing::in_game(&self.game, pair).ok()
    }
}
