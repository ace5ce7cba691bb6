//! What each mode declares to the progress layer. Codes and the numbers of feats are stored with
//! results, so they never change.

use std::sync::LazyLock;

use crate::progress::{Feat, Goal, RecordSpec, Requirement};
use crate::puzzle::{Difficulty, Size};

/// The winning line has no Add numbers.
pub const NO_ADD: Feat = Feat::new(0);
/// The attempt used no hint.
pub const NO_HINT: Feat = Feat::new(1);
/// The attempt used neither Undo nor Redo.
pub const NO_UNDO: Feat = Feat::new(2);
/// Number Match 10 ended at 300.
pub const PERFECT_SCORE: Feat = Feat::new(3);
/// Classic was won at par.
pub const AT_PAR: Feat = Feat::new(4);
/// A stage was cleared with at most one Add.
pub const THRIFTY: Feat = Feat::new(5);
/// The stage that was cleared is the fifth or a later one.
pub const FIFTH_STAGE: Feat = Feat::new(6);
/// The stage that was cleared is the tenth or a later one.
pub const TENTH_STAGE: Feat = Feat::new(7);

const EXPLORER: Goal = goal("explorer", Requirement::EverySize);
const CHALLENGE: Goal = goal("challenge", Requirement::EveryDifficulty);
const DOMAIN: Goal = goal("domain", Requirement::EveryVariant);
const NO_EXPANSION: Goal = goal("no-expansion", Requirement::Signal(NO_ADD));
const AT_A_GLANCE: Goal = goal("at-a-glance", Requirement::Signal(NO_HINT));
const NO_TURNING_BACK: Goal = goal("no-turning-back", Requirement::Signal(NO_UNDO));

pub const MATCH: RecordSpec = RecordSpec {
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
pub const DAILY: RecordSpec = RecordSpec {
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

pub const TEN: RecordSpec = RecordSpec {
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
pub const CLASSIC: RecordSpec = RecordSpec {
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

/// Each stage is an attempt of its own.
pub const STAGES: RecordSpec = RecordSpec {
    code: "stages",
    goals: &[
        goal("thrifty", Requirement::Signal(THRIFTY)),
        goal("fifth-stage", Requirement::Signal(FIFTH_STAGE)),
        goal("tenth-stage", Requirement::Signal(TENTH_STAGE)),
    ],
    ..TEN
};

pub const STUDY: RecordSpec = RecordSpec {
    code: "study",
    goals: &[],
    ..TEN
};

pub const STUDY_STREAM: RecordSpec = RecordSpec {
    code: "stream",
    ..STUDY
};

/// What the modes declare, each once.
pub fn all() -> &'static [RecordSpec] {
    static ALL: LazyLock<Vec<RecordSpec>> = LazyLock::new(|| {
        let mut all: Vec<_> = super::ALL.iter().filter_map(|mode| mode.records).collect();
        all.dedup();
        all
    });
    &ALL
}

const fn goal(code: &'static str, requires: Requirement) -> Goal {
    Goal { code, requires }
}
