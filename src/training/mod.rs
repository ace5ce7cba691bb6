//! How the player is doing and what to practise next, worked out from what is saved.
//!
//! Nothing here is stored. `docs/studies.md` has the methods.

mod chapters;
mod form;
mod history;
mod mistakes;
mod overview;
mod rating;
mod stream;
mod suggestions;

pub use chapters::{Chapters, StudyState};
pub use form::{Form, Trend};
pub use history::{Ending, Kept, PastGame, past_games};
pub use mistakes::{Exercise, Weakness, due_mistakes};
pub use overview::{Overview, Practice};
pub use rating::{LEVEL_RATINGS, Rating, RatingHistory, Standing};
pub use stream::next_in_stream;
pub use suggestions::{StudiesState, game_for, gentler_daily};

use crate::{modes::records, progress::Report};

/// Whether a study was solved with no slip, Undo or hint.
fn is_solved_cleanly(report: &Report) -> bool {
    let is_unaided = |feat| report.win.is_some_and(|win| win.signals.contains(feat));
    is_unaided(records::NO_HINT) && is_unaided(records::NO_UNDO)
}
