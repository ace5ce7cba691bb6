//! Which study the stream brings next.

use super::{Exercise, RatingHistory, due_mistakes};
use crate::{
    game::Now,
    link::{Puzzle, Source},
    modes::{self, Start},
    puzzle::study::stream_seed_at,
    saves::SavedData,
};

/// A mistake that is due, or the study whose first try is still open, or a new one that fits the
/// rating.
pub fn next_in_stream(saved: &SavedData, now: Now) -> Puzzle {
    let new_study = || {
        let level = RatingHistory::of(&saved.reports()).current().level();
        let seed = stream_seed_at(now.entropy, level);
        Puzzle::unchecked(&modes::STUDY_STREAM, Source::Seeded(seed))
    };
    due_study(saved, now)
        .or_else(|| open_study(saved))
        .unwrap_or_else(new_study)
}

/// A solved study makes an even streak odd, so mistakes take turns with rated studies.
fn due_study(saved: &SavedData, now: Now) -> Option<Puzzle> {
    if !saved.study_streak().is_multiple_of(2) {
        return None;
    }
    let due = due_mistakes(saved, now.unix_ms);
    due.into_iter().find_map(|(_, exercise)| match exercise {
        Exercise::Study(puzzle) => Some(puzzle),
        Exercise::Question(_) => None,
    })
}

fn open_study(saved: &SavedData) -> Option<Puzzle> {
    let latest = saved.latest(|mode| mode.start == Start::Stream)?;
    let (_, game) = saved.game(&latest)?;
    game.first_try().is_none().then_some(latest)
}
