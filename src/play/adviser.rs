//! Between the solver and the player: asks its questions, checks its answers, and counts them.

use super::{Feedback, Hint, Offer, Pairing, Play, Remark, Verdict};
use crate::{
    game::Game,
    puzzle::{
        Position, Route, Step, adds_in,
        coach::{self, Advice, Reason},
        job::{Finding, Job},
        solve::{Answer, Ask, Plan, Question, recall},
        stages::{Outcome, Proof},
        study,
    },
};

/// The winning routes known for one board, each from its start. They are never saved.
#[derive(Debug, Default)]
pub(super) struct Adviser {
    /// The route that came with the board, once it has been looked up.
    given: Option<Route>,
    /// The start that these routes are for. A run of stages changes it.
    origin: Option<Position>,
    /// The last answer. Keeping to it is why hints and the solution agree, and never go in circles.
    plan: Option<Plan>,
    /// How many steps had been played when it was made.
    planned_from: usize,
    /// Why no route has fewer Adds than the plan.
    proof: Option<Proof>,
    /// Once it has been looked for. A stage for which no route was found has none.
    par: Option<Option<Par>>,
    /// The attempt and the steps of the review that was last asked for, if they are not the game's.
    pub reviewed: Option<(String, Route)>,
}

/// The fewest Adds found for a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub adds: u32,
    /// No route has fewer.
    pub is_proved: bool,
}

/// A finding about a hint, the check or a solution, whichever solver made it.
#[derive(Default)]
struct Answered {
    route: Option<Route>,
    reason: Option<Reason>,
    proof: Option<Proof>,
    is_hopeless: bool,
    /// The check's no, and the position to rewind to.
    is_lost: bool,
    way_back: Option<usize>,
}

impl Adviser {
    pub fn knowing(given: Route) -> Self {
        Self {
            given: Some(given),
            ..Self::default()
        }
    }

    /// Routes from the start that may win, the latest first.
    pub fn known(&mut self, game: &Game) -> Vec<Route> {
        let origin = game.history().origin();
        if self.given.is_none() || self.origin.as_ref().is_some_and(|it| it != origin) {
            *self = Self::knowing(game.puzzle().deal(game.run().stage).route);
        }
        self.origin = Some(origin.clone());
        let plan = self.plan.iter().map(Plan::route);
        plan.chain(&self.given).cloned().collect()
    }

    pub fn given(&self) -> Option<&Route> {
        self.given.as_ref()
    }

    pub fn learn(&mut self, played: &[Step], rest: &Route) {
        (self.plan, self.proof) = (Some(Plan::new(played, &rest.0)), None);
        self.planned_from = played.len();
    }

    /// A win with fewer Adds than the search found sets the par itself.
    pub fn par(&self, game: &Game) -> Option<Par> {
        let is_current = self.origin.as_ref() == Some(game.history().origin());
        let par = self.par.flatten().filter(|_| is_current)?;
        let taken = game.is_won().then(|| game.history().adds());
        let adds = par.adds.min(taken.unwrap_or(u32::MAX));
        Some(Par { adds, ..par })
    }

    /// The search for the par, where there is one and until it has been made.
    pub fn par_job(&mut self, game: &Game) -> Option<Job> {
        let start = game.history().origin();
        let is_known = self.par.is_some() && self.origin.as_ref() == Some(start);
        start.adds_left().filter(|_| !is_known)?;
        // The plan is left out, so that a hint neither changes the par nor restarts its search.
        let mut known: Vec<_> = self.known(game).pop().into_iter().collect();
        known.retain(|route| start.is_cleared_by(&route.0));
        let start = start.clone();
        Some(Job::Par { start, known })
    }

    pub fn learn_par(&mut self, start: &Position, outcome: Outcome) {
        self.par = Some(match outcome {
            Outcome::Clearable { route, fewest_adds } if start.is_cleared_by(&route.0) => {
                let (adds, is_proved) = (adds_in(&route.0) as u32, fewest_adds.is_some());
                Some(Par { adds, is_proved })
            }
            _ => None,
        });
    }

    pub fn job(&mut self, ask: Ask, game: &Game) -> Job {
        let history = game.history();
        let mut known = self.known(game);
        // The solution to show is the puzzle's own, not the player's detour.
        if ask == Ask::Solution {
            known.reverse();
        }
        let (position, played) = asked_about(ask, game);
        let rest = |route: &Route| Some(Route(route.0.strip_prefix(played)?.to_vec()));
        let stages = || Job::Stages {
            ask,
            position: position.clone(),
            known: known
                .iter()
                .filter_map(rest)
                .filter(|it| position.is_cleared_by(&it.0))
                .collect(),
        };
        Question::new(ask, history.origin(), history.played(), known.clone())
            .map_or_else(stages, Job::Advise)
    }

    /// The finding, if it takes no search.
    pub fn at_once(&self, job: &Job, game: &Game) -> Option<Finding> {
        match job {
            Job::Advise(question) if game.mode().offers.refutation => {
                let route = study::winning_route(&question.board()?);
                Some(Finding::Advice(
                    route.map_or(Answer::NoRoute, Answer::Wins).into(),
                ))
            }
            Job::Advise(question) => {
                let planned = self.plan.as_ref().and_then(|plan| plan.answer(question));
                Some(Finding::Advice(
                    planned.or_else(|| recall(question))?.into(),
                ))
            }
            Job::Stages { ask, .. } => {
                let played = asked_about(*ask, game).1;
                let plan = self
                    .plan
                    .as_ref()
                    .filter(|_| played.len() >= self.planned_from)?;
                let route = Route(plan.route().0.strip_prefix(played)?.to_vec());
                // What is left of a route with the fewest Adds has the fewest too.
                let fewest_adds = match adds_in(&route.0) {
                    0 => Some(Proof::NoAdd),
                    _ => self.proof,
                };
                Some(Finding::Stages(Outcome::Clearable { route, fewest_adds }))
            }
            _ => None,
        }
    }

    /// Shows a finding. A solution is returned instead, to be played elsewhere.
    pub fn show(
        &mut self,
        ask: Ask,
        finding: Finding,
        play: &mut Play,
        in_two_steps: bool,
    ) -> Option<(Route, Option<Proof>)> {
        let (position, played) = asked_about(ask, &play.game);
        if let Finding::Advice(Advice {
            way_back: Some(back),
            ..
        }) = &finding
            && let Some(kept) = played.get(..back.keep)
        {
            self.learn(kept, &back.route);
        }
        let mut answered = Answered::from(finding);
        // A finding has crossed from the worker as text, so it is trusted only once walked.
        answered
            .route
            .take_if(|route| !position.is_cleared_by(&route.0));
        let is_first_found = ask == Ask::Check && position.adds_left().is_some();
        if let Some(route) = answered.route.as_ref().filter(|_| !is_first_found) {
            self.learn(played, route);
            self.proof = answered.proof;
        }
        match (ask, &answered.route) {
            (Ask::Hint, _) => answered.show_hint(play, in_two_steps),
            (Ask::Check, _) => answered.show_check(play),
            (Ask::Solution, Some(_)) => {}
            (Ask::Solution, None) => {
                let remark = answered.hopeless();
                play.say_with(Feedback::NoSolutionFound, remark);
                return None;
            }
        }
        play.game.count_hint();
        let solution = answered.route.filter(|_| ask == Ask::Solution)?;
        Some((solution, answered.proof))
    }
}

/// The position that `ask` is about, and the steps that lead to it.
pub(super) fn asked_about(ask: Ask, game: &Game) -> (&Position, &[Step]) {
    let history = game.history();
    match ask {
        Ask::Hint | Ask::Check => (history.current(), history.played()),
        Ask::Solution => (history.origin(), &[]),
    }
}

impl From<Finding> for Answered {
    fn from(finding: Finding) -> Self {
        match finding {
            Finding::Advice(advice) => {
                let (route, is_lost, rewind_to) = match advice.answer {
                    Answer::Wins(route) => (Some(route), false, None),
                    Answer::NoRoute => (None, false, None),
                    Answer::NotClearable { rewind_to } => (None, true, rewind_to),
                };
                Self {
                    route,
                    reason: advice.reason,
                    proof: None,
                    is_hopeless: advice.hopeless,
                    is_lost,
                    way_back: rewind_to.or(advice.way_back.map(|back| back.keep)),
                }
            }
            Finding::Stages(Outcome::Clearable { route, fewest_adds }) => Self {
                route: Some(route),
                proof: fewest_adds,
                ..Self::default()
            },
            Finding::Stages(Outcome::Unclearable) => Self {
                is_hopeless: true,
                is_lost: true,
                ..Self::default()
            },
            _ => Self::default(),
        }
    }
}

impl Answered {
    /// Only where Adds are counted does the solver prove a position lost along with this.
    fn hopeless(&self) -> Option<Remark> {
        let remark = if self.is_lost {
            Remark::OutOfAdds
        } else {
            Remark::Hopeless
        };
        self.is_hopeless.then_some(remark)
    }

    fn show_hint(&self, play: &mut Play, in_two_steps: bool) {
        let (game, position) = (&play.game, play.game.position());
        let pair_hint = |pair, adds_needed| {
            let pairing = Pairing::in_game(game, pair).ok()?;
            Some(Hint::Pair {
                pairing,
                adds_needed,
            })
        };
        let (hint, remark) = if let Some(Route(route)) = &self.route {
            let (step, remark) = self.next_step(position, route);
            let hint = match step {
                Step::Pair(pair) => pair_hint(pair, Some(adds_in(route) as u32)),
                Step::Add => Some(Hint::Add),
            };
            (hint, remark)
        } else {
            // Where it is known that going on cannot win, only going back is worth a mark.
            let may_go_on = !self.is_hopeless && self.way_back.is_none();
            let legal = position
                .pairs()
                .next()
                .and_then(|pair| pair_hint(pair, None));
            let add = position.check_add().is_ok().then_some(Hint::Add);
            let undo = self.way_back.is_some() && game.can_undo();
            let hint = legal.or(add).filter(|_| may_go_on);
            let remark = self.hopeless().unwrap_or(Remark::NoWinFound);
            (hint.or(undo.then_some(Hint::Undo)), Some(remark))
        };
        match (hint, &self.route) {
            (Some(hint), Some(route)) => play.give_tip(hint, remark, route.clone(), in_two_steps),
            (Some(hint), None) => play.show_hint(hint, remark),
            (None, _) => play.say_with(Feedback::Opened, remark),
        }
        play.marks.is_lost |= self.is_hopeless;
        play.marks.offer = self.way_back.map(Offer::Rewind).or(play.marks.offer);
    }

    /// Where moves commute, any pair of the route will do, and one with a reason teaches more.
    fn next_step(&self, position: &Position, route: &[Step]) -> (Step, Option<Remark>) {
        let first = route.first().copied().unwrap_or(Step::Add);
        if position.rules().commuting().is_none() || self.reason.is_some() {
            let remark = self.reason.map(Remark::Because);
            return (first, remark.or(self.proof.map(Remark::FewestAdds)));
        }
        let best = coach::best_hint(position.rules().pairing, position.board(), route);
        best.map_or((first, None), |(pair, reason)| {
            (Step::Pair(pair), reason.map(Remark::Because))
        })
    }

    fn show_check(&self, play: &mut Play) {
        let counts_adds = play.game.position().adds_left().is_some();
        let adds = self.route.as_ref().map(|route| adds_in(&route.0) as u32);
        let (verdict, remark) = match adds {
            Some(adds) if counts_adds => (Verdict::Yes, Some(Remark::ClearableWith(adds))),
            Some(0) => (Verdict::Yes, None),
            _ if self.is_lost => (
                Verdict::No {
                    rewind_to: self.way_back,
                },
                counts_adds.then_some(Remark::OutOfAdds),
            ),
            _ => (Verdict::Unknown, None),
        };
        play.marks.is_lost |= self.is_lost;
        play.marks.check = Some((Feedback::Checked(verdict), remark));
        play.marks.offer = self.way_back.map(Offer::Rewind).or(play.marks.offer);
        play.say_with(Feedback::Checked(verdict), remark);
    }
}
