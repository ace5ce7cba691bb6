//! What each game declares to the progress layer. Codes and signal numbers are stored with results,
//! so they never change. The player's own boards publish nothing.

use crate::progress::{Game, Goal, Requirement, Signal};
use crate::puzzle::{Difficulty, Size};

/// The winning line has no Add numbers.
pub const NO_ADD: Signal = Signal::new(0);
/// The attempt used no hint.
pub const NO_HINT: Signal = Signal::new(1);
/// The attempt used neither Undo nor Redo.
pub const NO_UNDO: Signal = Signal::new(2);
/// Number Match 10 ended at 300.
pub const PERFECT_SCORE: Signal = Signal::new(3);
/// Classic was won at par.
pub const AT_PAR: Signal = Signal::new(4);

const EXPLORER: Goal = goal("explorer", Requirement::EverySize);
const CHALLENGE: Goal = goal("challenge", Requirement::EveryDifficulty);
const DOMAIN: Goal = goal("domain", Requirement::EveryVariant);
const NO_EXPANSION: Goal = goal("no-expansion", Requirement::Signal(NO_ADD));
const AT_A_GLANCE: Goal = goal("at-a-glance", Requirement::Signal(NO_HINT));
const NO_TURNING_BACK: Goal = goal("no-turning-back", Requirement::Signal(NO_UNDO));

pub const MATCH: Game = Game {
    code: "match",
    sizes: &[
        Size::Rows4.code(),
        Size::Rows6.code(),
        Size::Rows8.code(),
        Size::Rows10.code(),
    ],
    difficulties: &[
        Difficulty::Easy.code(),
        Difficulty::Medium.code(),
        Difficulty::Hard.code(),
        Difficulty::Expert.code(),
    ],
    timed: true,
    adds_record: true,
    moves_record: false,
    dated: false,
    goals: &[
        EXPLORER,
        CHALLENGE,
        DOMAIN,
        NO_EXPANSION,
        AT_A_GLANCE,
        NO_TURNING_BACK,
    ],
};

/// It has records of its own, and its wins count toward Number Match's achievements.
pub const DAILY: Game = Game {
    code: "daily",
    dated: true,
    goals: &[
        EXPLORER,
        CHALLENGE,
        DOMAIN,
        NO_EXPANSION,
        AT_A_GLANCE,
        NO_TURNING_BACK,
        goal("streak-3", Requirement::Streak(3)),
        goal("streak-7", Requirement::Streak(7)),
        goal("streak-30", Requirement::Streak(30)),
    ],
    ..MATCH
};

pub const TEN: Game = Game {
    code: "ten",
    sizes: &[],
    difficulties: &[],
    timed: false,
    adds_record: false,
    moves_record: false,
    dated: false,
    goals: &[goal("perfect-score", Requirement::Signal(PERFECT_SCORE))],
};

/// It starts with an odd number of digits, so it cannot be won without an Add.
pub const CLASSIC: Game = Game {
    code: "classic",
    sizes: &[],
    difficulties: &[],
    timed: true,
    adds_record: true,
    moves_record: true,
    dated: false,
    goals: &[
        AT_A_GLANCE,
        NO_TURNING_BACK,
        goal("at-par", Requirement::Signal(AT_PAR)),
    ],
};

pub const ALL: &[Game] = &[MATCH, DAILY, TEN, CLASSIC];

const fn goal(code: &'static str, requires: Requirement) -> Goal {
    Goal { code, requires }
}
