//! Opens the review, works it, and leaves it.

use super::{Cover, Session};
use crate::{
    game::Now,
    play::{Feedback, Remark, Replay, ReviewLine},
    puzzle::{
        Board, Route, Step,
        coach::{Fault, Review},
        job::Job,
        stages::StageReview,
    },
    text::Text,
};

impl Session {
    /// Whether to ask "Where did it go wrong?": also once the coach has said that the win is gone,
    /// and after a stage that was cleared over par.
    pub(crate) fn can_be_reviewed(&self) -> bool {
        let (game, history) = (self.game(), self.game().history());
        let is_over_par = game.is_won() && self.par().is_some_and(|par| history.adds() > par.adds);
        let has_gone_wrong = is_over_par || self.play.marks.is_lost;
        game.can_be_reviewed() || (has_gone_wrong && game.may_hold_fault(history.played()))
    }

    /// The search for the step that lost the game.
    pub fn request_review(&mut self) -> Option<Job> {
        self.adviser.reviewed = None;
        self.can_be_reviewed().then(|| self.review_job())?
    }

    /// The same for the `steps` of an attempt at the open puzzle, whatever the game's are now.
    pub fn request_review_of(&mut self, attempt_id: &str, steps: &[Step]) -> Option<Job> {
        self.adviser.reviewed = Some((attempt_id.to_owned(), Route(steps.to_vec())));
        self.game()
            .may_hold_fault(steps)
            .then(|| self.review_job())?
    }

    pub fn review_step(&mut self, step: usize) {
        self.in_review(|replay| replay.go_to(step));
    }

    pub fn review_line(&mut self, line: ReviewLine) {
        self.in_review(|replay| replay.show_line(line));
    }

    /// Takes the game to the position under review.
    pub fn play_on(&mut self, now: Now) {
        let before = self.begin_change(now);
        if let Some(Cover::Review(replay)) = self.cover.take() {
            let (line, win) = replay.way_on();
            // A run goes back within its stage, and not to its first.
            if self.game().has_next_stage() {
                self.play.game.restart(now.entropy);
            }
            self.play.game.play_on(line, now);
            self.play.start_over(Feedback::Opened);
            self.play.tell(Remark::PlayingOn);
            // In Stages a review's win may take more Adds than a hint's would.
            if let Some(win) = win.filter(|_| self.game().position().adds_left().is_none()) {
                self.adviser.learn(line, win);
            }
        }
        self.end_change(&before, now);
    }

    pub(super) fn in_review(&mut self, change: impl FnOnce(&mut Replay)) {
        if let Some(Cover::Review(replay)) = &mut self.cover {
            change(replay);
        }
    }

    /// The attempt and the steps that the review is asked about.
    pub(super) fn reviewed(&self) -> (&str, &[Step]) {
        match &self.adviser.reviewed {
            Some((attempt_id, steps)) => (attempt_id, &steps.0),
            None => (&self.game().attempt.id, self.game().history().played()),
        }
    }

    fn review_job(&mut self) -> Option<Job> {
        let known = self.adviser.known(self.play.game());
        let (start, steps) = (
            self.game().history().origin(),
            Route(self.reviewed().1.to_vec()),
        );
        self.cover
            .is_none()
            .then(|| match start.rules().commuting() {
                Some(rules) => Job::Review {
                    rules,
                    start: start.board().clone(),
                    steps,
                    known,
                },
                None => Job::ReviewStage {
                    start: start.clone(),
                    steps,
                    known,
                },
            })
    }

    pub(super) fn open_review(&mut self, review: Review, study: Option<&Board>, now: Now) {
        match review {
            Review::Mistake(mistake) => {
                let is_played =
                    self.reviewed().1.get(mistake.index) == Some(&Step::Pair(mistake.pair));
                let fault = Fault {
                    index: mistake.index,
                    loss: mistake.refutation.clone().into(),
                    win: mistake.route.clone(),
                    adds: None,
                };
                self.open_at(is_played.then_some(fault));
                if let Some(before) = self.review().map(|it| it.status().before) {
                    let (attempt, line) = self.reviewed();
                    let (attempt, line) = (attempt.to_owned(), line.to_vec());
                    let (puzzle, at) = (self.play.game.puzzle(), now.unix_ms);
                    self.saved
                        .note_review(puzzle, &attempt, &line, &mistake, &before, study, at);
                }
            }
            Review::LostFromStart => self.play.tell(Remark::LostFromStart),
            Review::NoMistake => self.play.tell(Remark::NoMistake),
            Review::Undecided => self.open_at(None),
        }
    }

    pub(super) fn open_stage_review(&mut self, review: StageReview) {
        match review {
            StageReview::Fault(fault) => self.open_at(Some(fault)),
            StageReview::LostFromStart => self.play.mention(Text::StageLostFromStart),
            StageReview::NoFault => self.play.tell(Remark::NoMistake),
            StageReview::Undecided => self.open_at(None),
        }
    }

    fn open_at(&mut self, fault: Option<Fault>) {
        let replay = fault.and_then(|fault| Replay::of(self.game(), self.reviewed().1, fault));
        self.cover = replay.map(Box::new).map(Cover::Review);
        if self.cover.is_none() {
            self.play.tell(Remark::Undecided);
        }
    }
}
