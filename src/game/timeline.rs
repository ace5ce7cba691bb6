use serde::{Deserialize, Serialize};

use super::Attempt;
use crate::{progress::Date, puzzle::Route};

/// When things happened in an attempt. A save of the first release has none of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Timeline {
    /// The player's local date at the first selection.
    pub began_on: Option<Date>,
    /// The attempt's clock at each step, in milliseconds. Where it is shorter than the line of
    /// steps, the pace is not known.
    pub pace: Vec<u32>,
    /// How many steps stood played whenever help was taken.
    pub hinted_at: Vec<usize>,
    /// How many steps stood played after each Undo.
    pub undone_at: Vec<usize>,
}

/// A won attempt, kept when the puzzle is played again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Finish {
    pub route: Route,
    pub attempt: Attempt,
    pub timeline: Timeline,
    pub earlier_hints: u32,
}

impl Timeline {
    /// Notes a new step that follows `played` others.
    pub(super) fn note_step(&mut self, played: usize, elapsed_ms: u32) {
        self.pace.truncate(played);
        if self.pace.len() == played {
            self.pace.push(elapsed_ms);
        }
    }

    pub(super) fn note_hint(&mut self, played: usize) {
        note_once(&mut self.hinted_at, played);
    }

    pub(super) fn note_undo(&mut self, played: usize) {
        note_once(&mut self.undone_at, played);
    }
}

fn note_once(places: &mut Vec<usize>, place: usize) {
    if !places.contains(&place) {
        places.push(place);
    }
}
