//! Requests for help, and what becomes of the solver's findings.

use super::{Cover, Session};
use crate::{
    game::Now,
    play::{
        Demo, Feedback, Par, Remark, Replay, Unavailable, Verdict, adviser::asked_about,
        explanation::Slip,
    },
    puzzle::{
        Board, Route,
        job::{Finding, Job},
        solve::{Ask, Question},
    },
};

impl Session {
    /// Answers at once if it can, and else returns the search that is needed.
    pub fn request(&mut self, ask: Ask, now: Now) -> Option<Job> {
        if !self.game().mode().offers.solver || self.cover.is_some() || self.answer_for_free(ask) {
            return None;
        }
        let job = self.adviser.job(ask, self.play.game());
        match self.adviser.at_once(&job, self.play.game()) {
            Some(finding) => {
                self.receive(&job, finding, now);
                None
            }
            None => Some(job),
        }
    }

    /// The search that the last action or finding calls for, and that the player did not ask for:
    /// to judge a step that was tried, to find the trap beside a hint, or a stage's par.
    pub fn follow_up(&mut self) -> Option<Job> {
        let judgement = self.request_judgement();
        if self.cover.is_some() {
            return judgement;
        }
        (self.play.trap_job()).or_else(|| self.adviser.par_job(self.play.game()))
    }

    /// `None` outside Stages, until the search for it has ended, and if that found no route.
    pub fn par(&self) -> Option<Par> {
        self.adviser.par(self.game())
    }

    /// Whether the board is still the one that `job` is about.
    pub fn awaits(&self, job: &Job) -> bool {
        let history = self.game().history();
        let is_at = |rules, start: &Board, steps: &Route| {
            (rules, start, &steps.0[..]) == (history.rules(), history.start(), history.played())
        };
        match job {
            Job::Judge { .. } | Job::JudgeStage { .. } => {
                self.review().and_then(Replay::job).as_ref() == Some(job)
            }
            Job::Par { start, .. } => start == history.origin(),
            _ if self.cover.is_some() => false,
            Job::Advise(question) => is_at(question.rules, &question.start, &question.steps),
            Job::Trap { .. } => self.play.trap_job().as_ref() == Some(job),
            Job::Review {
                rules,
                start,
                steps,
                ..
            } => {
                (*rules, start, &steps.0[..])
                    == (history.rules(), history.start(), self.reviewed().1)
            }
            Job::ReviewStage { start, steps, .. } => {
                (start, &steps.0[..]) == (history.origin(), self.reviewed().1)
            }
            Job::Stages { ask, position, .. } => position == asked_about(*ask, self.game()).0,
        }
    }

    /// Takes the solver's finding, unless the position has changed meanwhile.
    pub fn receive(&mut self, job: &Job, finding: Finding, now: Now) {
        let before = self.begin_change(now);
        match (job, finding) {
            _ if !self.awaits(job) => {}
            (Job::Advise(Question { ask, .. }) | Job::Stages { ask, .. }, finding) => {
                let in_two_steps = self.saved.settings().hints_in_two_steps;
                let solution = self
                    .adviser
                    .show(*ask, finding, &mut self.play, in_two_steps);
                let demo =
                    solution.and_then(|(route, proof)| Demo::solution(self.game(), route, proof));
                self.cover = demo.map(Box::new).map(Cover::Demo);
                self.keep_solution();
            }
            (Job::Par { start, .. }, Finding::Stages(outcome)) => {
                self.adviser.learn_par(start, outcome);
            }
            (_, Finding::Traps(traps)) => self.play.learn_traps(traps),
            (_, Finding::Review(review, study)) => self.open_review(review, study.as_ref(), now),
            (_, Finding::StageReview(review)) => self.open_stage_review(review),
            (_, Finding::Judgement(judgement)) => {
                self.in_review(|replay| replay.rule(replay.ruling_of(judgement)));
            }
            (_, Finding::Ruling(ruling)) => self.in_review(|replay| replay.rule(ruling)),
            _ => {}
        }
        self.end_change(&before, now);
    }

    /// Whether a pair that was tried in a study or a review has yet to be judged.
    pub fn has_trial(&self) -> bool {
        self.play.marks.unexplained.is_some() || self.review().is_some_and(Replay::has_trial)
    }

    /// Judges that pair at once if it can, and else returns the search that is needed.
    pub fn request_judgement(&mut self) -> Option<Job> {
        if let Some(pairing) = self.play.marks.unexplained.take() {
            self.play
                .refute(Slip::in_study(self.play.game.board(), pairing.pair));
        }
        self.in_review(|replay| {
            if let Some(ruling) = replay.known_ruling() {
                replay.rule(ruling);
            }
        });
        self.review()?.job()
    }

    /// Whether Show me has a slip in a study to be about. In a review it always has.
    pub fn has_slip(&self) -> bool {
        self.cover.is_none()
            && self
                .play
                .marks
                .slip
                .as_ref()
                .is_some_and(|it| !it.win.0.is_empty())
    }

    /// Marks the digit in danger, and at the next press the pair that saves it. In a study the
    /// two count as one hint.
    pub fn show_me(&mut self, now: Now) {
        self.in_review(Replay::show_me);
        if self.has_slip() {
            self.change(now, |play| {
                if play.marks.hint.is_none() && play.marks.digit_hint.is_none() {
                    play.game.count_hint();
                }
                play.show_me();
            });
        }
    }

    /// Says what the player has been told already or can see, which is not counted as a hint.
    fn answer_for_free(&mut self, ask: Ask) -> bool {
        let (game, marks) = (self.play.game(), &self.play.marks);
        let needs_an_add = game.position().adds_left().is_none()
            && !game.history().start().has_even_families()
            && game.history().adds() == 0;
        match (ask, marks.hint, marks.check) {
            (Ask::Solution, ..) => return false,
            _ if game.is_won() => self.play.refuse(Unavailable::AlreadyWon),
            (Ask::Hint, ..) if marks.tip.is_some() => self.play.repeat_tip(),
            (Ask::Hint, Some((hint, remark)), _) => self.play.show_hint(hint, remark),
            (Ask::Check, _, Some((feedback, remark))) => self.play.say_with(feedback, remark),
            (Ask::Check, ..) if needs_an_add => {
                let no = Feedback::Checked(Verdict::No { rewind_to: None });
                self.play.say_with(no, Some(Remark::OddFamily));
            }
            _ => return false,
        }
        true
    }
}
