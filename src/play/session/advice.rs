//! Requests for help, and what becomes of the solver's findings.

use super::{Cover, Session};
use crate::{
    game::Now,
    play::{Demo, Feedback, Remark, Replay, Unavailable, Verdict, adviser::asked_about},
    puzzle::{
        Board, Route,
        coach::{self, Review},
        job::{Finding, Job},
        solve::{Ask, Question},
        study::Idea,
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

    /// The search for the move that lost the game.
    pub fn request_review(&mut self) -> Option<Job> {
        let (game, history) = (self.play.game(), self.play.game().history());
        let is_offered = game.can_be_reviewed() && self.cover.is_none();
        Some(Job::Review {
            rules: history.ruleset().commuting().filter(|_| is_offered)?,
            start: history.start().clone(),
            steps: Route(history.played().to_vec()),
            known: self.adviser.known(game),
        })
    }

    /// Whether the board is still the one that `job` is about.
    pub fn awaits(&self, job: &Job) -> bool {
        let history = self.game().history();
        let is_at = |rules, start: &Board, steps: &Route| {
            (rules, start, &steps.0[..]) == (history.rules(), history.start(), history.played())
        };
        match job {
            Job::Judge { .. } => self.review().and_then(Replay::job).as_ref() == Some(job),
            _ if self.cover.is_some() => false,
            Job::Advise(question) => is_at(question.rules, &question.start, &question.steps),
            Job::Review {
                rules,
                start,
                steps,
                ..
            } => is_at(*rules, start, steps),
            Job::Stages { ask, position, .. } => position == asked_about(*ask, self.game()).0,
        }
    }

    /// Takes the solver's finding, unless the position has changed meanwhile.
    pub fn receive(&mut self, job: &Job, finding: Finding, now: Now) {
        let before = self.begin_change(now);
        match (job, finding) {
            _ if !self.awaits(job) => {}
            (Job::Advise(Question { ask, .. }) | Job::Stages { ask, .. }, finding) => {
                let solution = self.adviser.show(*ask, finding, &mut self.play);
                let demo =
                    solution.and_then(|(route, proof)| Demo::solution(self.game(), route, proof));
                self.cover = demo.map(Box::new).map(Cover::Demo);
                self.keep_solution();
            }
            (_, Finding::Review(review, study)) => self.open_review(review, study.as_ref(), now),
            (_, Finding::Judgement(judgement)) => {
                if let Some(Cover::Review(replay)) = &mut self.cover {
                    replay.judge(judgement);
                }
            }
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
        // A study's board is small, so this needs no worker.
        if let Some(pairing) = self.play.marks.unexplained.take() {
            let history = self.game().history();
            let refutation = coach::refute(history.rules(), history.board(), pairing.pair);
            self.play.refute(pairing, &refutation);
        }
        if let Some(Cover::Review(replay)) = &mut self.cover
            && let Some(judgement) = replay.known_judgement()
        {
            replay.judge(judgement);
        }
        self.review()?.job()
    }

    pub fn review_step(&mut self, step: usize) {
        if let Some(Cover::Review(replay)) = &mut self.cover {
            replay.go_to(step);
        }
    }

    /// Takes the game to the position under review.
    pub fn play_on(&mut self, now: Now) {
        let before = self.begin_change(now);
        if let Some(Cover::Review(replay)) = self.cover.take() {
            let (line, win) = replay.line();
            self.play.game.play_on(line, now);
            self.play.start_over(Feedback::Opened);
            self.play.tell(Remark::PlayingOn);
            if let Some(win) = win {
                self.adviser.learn(line, win);
            }
        }
        self.end_change(&before, now);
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

    fn open_review(&mut self, review: Review, study: Option<&Board>, now: Now) {
        let remark = match review {
            Review::Mistake(mistake) => {
                let idea = Idea::of_flaw(&mistake.refutation.flaw);
                self.cover = Replay::of(self.game(), mistake)
                    .map(Box::new)
                    .map(Cover::Review);
                if self.cover.is_some() {
                    let attempt = &self.play.game.attempt.id;
                    return self
                        .saved
                        .note_mistake(attempt, idea as u8, study, now.unix_ms);
                }
                Remark::Undecided
            }
            Review::LostFromStart => Remark::LostFromStart,
            Review::NoMistake => Remark::NoMistake,
            Review::Undecided => Remark::Undecided,
        };
        self.play.tell(remark);
    }
}
