//! The searches that the page hands to its worker, and the messages that carry them.

use serde::{Deserialize, Serialize};

use super::{
    Board, Pair, Position, Route, Rules, Step,
    coach::{self, Advice, Judgement, Review, Ruling, Traps},
    replay,
    solve::{Answer, Ask, Question, quick_answer},
    stages::{self, Outcome, Progress, StageReview},
    study,
};

/// The worker's files carry no hash, so the page checks that it has met one that speaks as it does.
/// Raise this with any change to the messages or their meaning.
pub const PROTOCOL: u32 = 3;

/// In each, `known` are routes from its first board that are believed to win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Help in a game whose moves commute.
    Advise(Question),
    /// Help under the rules of Stages.
    Stages {
        ask: Ask,
        position: Position,
        known: Vec<Route>,
    },
    Review {
        rules: Rules,
        start: Board,
        steps: Route,
        known: Vec<Route>,
    },
    /// Whether a pair that is tried in a review keeps the win.
    Judge {
        rules: Rules,
        board: Board,
        pair: Pair,
        known: Vec<Route>,
    },
    /// The losing pair to warn of, beside a hint that was taken from `route`.
    Trap { position: Position, route: Route },
    /// The fewest Adds that clear a stage.
    Par { start: Position, known: Vec<Route> },
    ReviewStage {
        start: Position,
        steps: Route,
        known: Vec<Route>,
    },
    /// As `Judge`, for a `position` that has only the Adds left which a win may take.
    JudgeStage {
        position: Position,
        step: Step,
        /// The step under review, while no better one has been found.
        fault: Option<Step>,
        win: Route,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Advice(Advice),
    Stages(Outcome),
    /// With the mistake as a study, where it makes one.
    Review(Review, Option<Board>),
    Judgement(Judgement),
    Traps(Traps),
    StageReview(StageReview),
    Ruling(Ruling),
}

/// What the worker says about the one job that it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WorkerMessage {
    Ready { protocol: u32 },
    Progress(Progress),
    Done(Finding),
}

impl Finding {
    /// Whether it answers its question, one way or the other.
    pub(crate) fn is_conclusive(&self) -> bool {
        match self {
            Self::Advice(advice) => advice.answer != Answer::NoRoute || advice.hopeless,
            Self::Stages(Outcome::Unknown)
            | Self::Review(Review::Undecided, _)
            | Self::Judgement(Judgement::Undecided)
            | Self::Traps(Traps::Unknown)
            | Self::StageReview(StageReview::Undecided)
            | Self::Ruling(Ruling::Undecided) => false,
            _ => true,
        }
    }
}

impl Job {
    /// The full search. Only the worker calls this, so the page does not download it.
    pub fn run(&self, report: &mut dyn FnMut(Progress)) -> Finding {
        match self {
            Self::Advise(question) => Finding::Advice(coach::advise(question, &mut |percent| {
                report(Progress::Percent(percent));
            })),
            Self::Stages {
                ask: Ask::Check,
                position,
                known,
            } => Finding::Stages(stages::check(position, known, report)),
            Self::Stages {
                position, known, ..
            } => Finding::Stages(stages::solve(position, known, report)),
            Self::Review {
                rules,
                start,
                steps,
                known,
            } => {
                let review = coach::review(*rules, start, &steps.0, known);
                let study = match &review {
                    Review::Mistake(it) if *rules == Rules::MATCH => {
                        replay(*rules, start, &steps.0[..it.index])
                            .ok()
                            .and_then(|before| {
                                study::study_from_mistake(&before, it.pair, &it.route)
                            })
                    }
                    _ => None,
                };
                Finding::Review(review, study)
            }
            Self::Judge {
                rules,
                board,
                pair,
                known,
            } => Finding::Judgement(coach::judge(*rules, board, *pair, known)),
            Self::Trap { position, route } => Finding::Traps(match position.rules().commuting() {
                Some(rules) => coach::find_trap(rules, position.board(), &route.0),
                None => stages::find_trap(position, route),
            }),
            Self::Par { start, known } => Finding::Stages(stages::fewest_adds(start, known)),
            Self::ReviewStage {
                start,
                steps,
                known,
            } => Finding::StageReview(stages::review(start, &steps.0, known)),
            Self::JudgeStage {
                position,
                step,
                fault,
                win,
            } => Finding::Ruling(stages::judge(position, *step, *fault, win)),
        }
    }

    /// What the page can say by itself, when there is no worker.
    pub fn stand_in(&self) -> Finding {
        match self {
            Self::Advise(question) => Finding::Advice(quick_answer(question).into()),
            Self::Stages { known, .. } | Self::Par { known, .. } => {
                Self::settle_for(known.first().cloned())
            }
            Self::Review { .. } => Finding::Review(Review::Undecided, None),
            Self::Judge { .. } => Finding::Judgement(Judgement::Undecided),
            Self::Trap { .. } => Finding::Traps(Traps::Unknown),
            Self::ReviewStage { .. } => Finding::StageReview(StageReview::Undecided),
            Self::JudgeStage { .. } => Finding::Ruling(Ruling::Undecided),
        }
    }

    /// The finding of a search in Stages that ends early, with the best route so far.
    pub fn settle_for(route: Option<Route>) -> Finding {
        Finding::Stages(route.map_or(Outcome::Unknown, |route| Outcome::Clearable {
            route,
            fewest_adds: None,
        }))
    }
}
