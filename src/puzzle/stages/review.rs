//! Judges steps in Stages: for the review, and for the trap that a hint warns of.
//!
//! To *win* is here to clear the board within a number of Adds. Moves do not commute, but a
//! position that is lost in this sense never leads to one that is not.

use serde::{Deserialize, Serialize};

use super::{
    origins::{Origins, step_after},
    solve::{Outcome, check_within, closest, fewest_adds},
};
use crate::puzzle::{
    Adding, Position, Route, Ruleset, Step, adds_in,
    coach::{Fault, Flaw, Loss, Ruling, Traps, by_temptation},
};

/// The work for a position that the bisection passes, or for a pair that may be a trap.
const GLANCE: u64 = 1_000_000;
/// The work for a position whose loss would be reported, and that a glance did not decide.
const SCRUTINY: u64 = 12_000_000;
/// How many positions a review or a hint looks at so hard.
const SCRUTINIES: usize = 3;
/// How many pairs a hint glances at.
const SUSPECTS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StageReview {
    Fault(Fault),
    /// The start cannot be cleared with its Adds.
    LostFromStart,
    /// The board is cleared at par, or still can be cleared.
    NoFault,
    /// No route was found even from the start, or the steps are not legal.
    Undecided,
}

/// The step that lost the stage, or if `steps` clear it, the first that put par out of reach.
/// `known` are routes from `start` that may win.
pub fn review(start: &Position, steps: &[Step], known: &[Route]) -> StageReview {
    let (Ok(end), Some(all_adds)) = (start.after(steps), start.adds_left()) else {
        return StageReview::Undecided;
    };
    let best = match fewest_adds(start, known) {
        Outcome::Clearable { route, .. } => route,
        Outcome::Unclearable => return StageReview::LostFromStart,
        Outcome::Unknown => return StageReview::Undecided,
    };
    let is_cleared = end.board().is_cleared();
    let adds = if is_cleared {
        adds_in(&best.0) as u8
    } else {
        all_adds
    };
    first_fault(&allowing(start, adds), steps, best)
        .map_or(StageReview::NoFault, StageReview::Fault)
}

/// Bisects with little work for each position, and then looks hard at the one that it blames.
fn first_fault(start: &Position, steps: &[Step], mut win: Route) -> Option<Fault> {
    let mut index = 0;
    for round in 1.. {
        let mut lost = steps.len() + 1;
        while index + 1 < lost {
            let middle = index.midpoint(lost);
            match start
                .after(&steps[..middle])
                .map(|it| check_within(&it, GLANCE))
            {
                Ok(Outcome::Clearable { route, .. }) => (index, win) = (middle, route),
                _ => lost = middle,
            }
        }
        let before = start.after(&steps[..index]).ok()?;
        let work = if round <= SCRUTINIES {
            SCRUTINY
        } else {
            GLANCE
        };
        match outcome_of(&before, *steps.get(index)?, &win, work) {
            Ok(rest) => (index, win) = (index + 1, rest),
            Err(loss) => {
                let adds = start.adds_left();
                return Some(Fault {
                    index,
                    loss,
                    win,
                    adds,
                });
            }
        }
    }
    None
}

/// Whether `position` can be cleared with the Adds that it has left after `step`, as it can by
/// `win`, and what that step does to the one at `fault`.
pub fn judge(position: &Position, step: Step, fault: Option<Step>, win: &Route) -> Ruling {
    match outcome_of(position, step, win, SCRUTINY) {
        Err(loss) => Ruling::Loses(loss),
        Ok(win) => {
            let fault = fault.and_then(|fault| step_after(position, step, fault));
            let standing = position
                .after(&[step])
                .ok()
                .zip(fault)
                .and_then(|(after, fault)| {
                    let is_legal = fault == Step::Add || after.after(&[fault]).is_ok();
                    let is_open = is_legal && !after.board().is_cleared();
                    is_open.then(|| outcome_of(&after, fault, &win, SCRUTINY).err())?
                });
            Ruling::Keeps { win, standing }
        }
    }
}

/// The most tempting pair after which as many Adds as `route` takes are proved not to be enough.
pub fn find_trap(position: &Position, route: &Route) -> Traps {
    let position = allowing(position, adds_in(&route.0) as u8);
    let mut suspects = by_temptation(position.rules().pairing, position.board());
    for (work, count) in [(GLANCE, SUSPECTS), (SCRUTINY, SCRUTINIES)] {
        let mut undecided = Vec::new();
        for pair in suspects.drain(..count.min(suspects.len())) {
            match outcome_of(&position, Step::Pair(pair), route, work) {
                Ok(_) => {}
                Err(loss) if loss.is_proved => return Traps::Found(pair, loss),
                Err(_) => undecided.push(pair),
            }
        }
        suspects.splice(..0, undecided);
    }
    if suspects.is_empty() {
        Traps::AllSafe
    } else {
        Traps::Unknown
    }
}

/// The same board with `adds` left.
pub(crate) fn allowing(position: &Position, adds: u8) -> Position {
    let adding = Adding::Counted(adds);
    Position::new(
        Ruleset {
            adding,
            ..position.rules()
        },
        position.board().clone(),
    )
}

/// A win from the position after `step`, or why there is none. An Add too many loses at once.
fn outcome_of(before: &Position, step: Step, win: &Route, work: u64) -> Result<Route, Loss> {
    if let Some(rest) = win.0.strip_prefix(&[step]) {
        return Ok(Route(rest.to_vec()));
    }
    let loss = |line: Route, is_proved| {
        let played = Origins::through(before, &[&[step], &line.0[..]].concat());
        let mut stuck: Vec<_> = played.left().map(|it| it.cell).collect();
        stuck.sort_unstable();
        stuck.dedup();
        let flaw = Flaw::DeadEnd;
        Loss {
            flaw,
            line,
            stuck,
            is_proved,
        }
    };
    let after = (before.after(&[step])).map_err(|_| loss(Route::default(), true))?;
    let is_proved = match check_within(&after, work) {
        Outcome::Clearable { route, .. } => return Ok(route),
        outcome => outcome == Outcome::Unclearable,
    };
    match closest(&after) {
        line if after.is_cleared_by(&line.0) => Ok(line),
        line => Err(loss(line, is_proved)),
    }
}
