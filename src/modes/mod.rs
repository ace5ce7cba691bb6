//! A mode is one value, and [`ALL`] lists them. Code asks a mode what it can do, never which it is.

mod capabilities;
pub mod records;
mod table;

pub use table::*;

use crate::{
    progress::{Feats, RecordSpec},
    puzzle::Ruleset,
    text::Text,
};

#[derive(Debug)]
pub struct Mode {
    /// Names the mode in saves, so it never changes.
    pub code: &'static str,
    /// The value of `mode` in links. Modes that start differently may share one.
    pub link_code: &'static str,
    pub start: Start,
    pub rules: Ruleset,
    pub scoring: Scoring,
    /// What the second star takes. `None` in a game without stars.
    pub aim: Option<Aim>,
    /// `None` if its games leave no result.
    pub records: Option<RecordSpec>,
    pub offers: Offers,
    pub texts: ModeTexts,
}

/// Where the starting board comes from, and so what a link must say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// From a seed, a size and a difficulty.
    Dealt,
    /// Dealt from a date.
    Daily,
    Fixed {
        cells: &'static str,
        columns: usize,
    },
    /// The player gives it.
    Typed,
    /// A seed deals one stage after another.
    Run,
    /// One of the numbered studies.
    Numbered,
    /// A seed deals a study.
    Stream,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    None,
    PerPair(u32),
    /// By [`stages::points`](crate::puzzle::stages::points), times the stage's number.
    Stages,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    NoAdd,
    /// The fewest moves there are, and a route that takes no more.
    Par {
        moves: u32,
        route: &'static str,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Offers {
    pub clock: bool,
    /// Undo and Redo.
    pub undo: bool,
    /// Hint, the check and Show solution.
    pub solver: bool,
    /// "Where did it go wrong?"
    pub review: bool,
    /// A losing pair is refuted at once and taken back.
    pub refutation: bool,
    /// The board may be turned to suit the screen.
    pub turning: bool,
    pub sound: bool,
    /// Its game may be the one that a link with no query opens.
    pub resume: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ModeTexts {
    pub name: Text,
    /// On its tab. Modes with the same short name share a tab and a section of the help.
    pub short_name: Text,
    /// A line under its name.
    pub about: Text,
    /// The status line's first words.
    pub welcome: Text,
    /// What its rules are called in the editor of own boards.
    pub rules: Text,
    pub help: &'static [Text],
    /// Folded away in the help: a summary, and what it hides.
    pub spoiler: Option<[Text; 2]>,
}

impl Mode {
    pub fn of_code(code: &str) -> Option<&'static Self> {
        ALL.into_iter().find(|mode| mode.code == code)
    }

    /// The mode that plays by the rules of `link_code` from a board that is typed in.
    pub fn typed(link_code: &str) -> Option<&'static Self> {
        let is_it = |mode: &&Self| mode.link_code == link_code && mode.start == Start::Typed;
        ALL.into_iter().find(is_it)
    }

    /// Whether the player chooses a size and a difficulty.
    pub fn has_variants(&self) -> bool {
        self.start == Start::Dealt
    }

    /// Whether New game is on offer.
    pub fn deals_anew(&self) -> bool {
        matches!(self.start, Start::Dealt | Start::Daily | Start::Run)
    }

    pub fn par(&self) -> Option<u32> {
        match self.aim? {
            Aim::Par { moves, .. } => Some(moves),
            Aim::NoAdd => None,
        }
    }

    /// The ladder: one star for clearing, two for meeting the aim, and three for that with no
    /// help at the first attempt.
    pub fn stars(&self, feats: Feats, is_replay: bool) -> Option<u8> {
        let meets_aim = feats.contains(match self.aim? {
            Aim::NoAdd => records::NO_ADD,
            Aim::Par { .. } => records::AT_PAR,
        });
        let is_unaided = feats.contains(records::NO_HINT) && feats.contains(records::NO_UNDO);
        Some(1 + u8::from(meets_aim) + u8::from(meets_aim && is_unaided && !is_replay))
    }

    pub fn shares_tab_with(&self, other: &Self) -> bool {
        self.texts.short_name == other.texts.short_name
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for Mode {}

/// The first mode of each tab, in order.
pub fn tabs() -> impl Iterator<Item = &'static Mode> {
    let leads = |mode: &&Mode| ALL.into_iter().find(|it| it.shares_tab_with(mode)) == Some(mode);
    ALL.into_iter().filter(leads)
}
