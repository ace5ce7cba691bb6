//! Where a link leads this player, and what to suggest next.

use crate::{
    game::{Game, Now},
    link::{Dealing, LinkTarget, Puzzle, Source},
    modes::Mode,
    progress::Report,
    puzzle::{
        Difficulty, Seed,
        study::{self, Idea},
    },
    saves::SavedData,
    training::{Chapters, next_in_stream},
};

/// How far back a mistake counts as repeated.
const RECENT_MISTAKES: usize = 6;
const CLEAN_WINS_TO_MOVE_UP: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Puzzle(Puzzle),
    /// A numbered study, as [`Puzzle::study`] takes it.
    Study(usize),
}

impl Destination {
    pub fn of(target: &LinkTarget, saved: &SavedData, now: Now) -> Self {
        let is_first_try = |game: Game| game.is_unfinished() && !game.attempt().replay;
        let goes_on = |daily: &Puzzle| saved.game(daily).is_some_and(|it| is_first_try(it.1));
        let puzzle = match *target {
            LinkTarget::Puzzle(ref puzzle) => Some(puzzle.clone()),
            LinkTarget::Study(number) => return Self::Study(number),
            LinkTarget::Continue(mode) if mode.is_study() => return next_study(saved, now),
            LinkTarget::Continue(mode) => unfinished_or_new_run(mode, saved, now),
            LinkTarget::Resume | LinkTarget::AnySeed { .. } => {
                let last = saved
                    .resume_candidate(now.today)
                    .filter(|last| target.agrees_with(last));
                last.map(|last| match last.date() {
                    Some(date) if date < now.today && !goes_on(&last) => Puzzle::daily(now.today),
                    _ => last,
                })
            }
        };
        Self::Puzzle(puzzle.unwrap_or_else(|| target.new_game(now.entropy)))
    }

    /// The study that follows `puzzle`: the next in its chapter, and after the last the stream.
    pub fn study_after(puzzle: &Puzzle, saved: &SavedData, now: Now) -> Self {
        match *puzzle.source() {
            Source::Numbered { number, .. } if number < study::STUDY_COUNT => {
                Self::Study(number + 1)
            }
            _ => Self::stream(saved, now),
        }
    }

    /// The stream's next study, which fits the rating, or else one of the player's own mistakes.
    pub fn stream(saved: &SavedData, now: Now) -> Self {
        Self::Puzzle(next_in_stream(saved, now))
    }

    pub fn query(&self) -> String {
        match self {
            Self::Puzzle(puzzle) => puzzle.query(),
            Self::Study(number) => format!("?study={number}"),
        }
    }
}

fn unfinished_or_new_run(mode: &'static Mode, saved: &SavedData, now: Now) -> Option<Puzzle> {
    let goes_on = |run: &Puzzle| saved.game(run).is_some_and(|(_, game)| !game.is_lost());
    let new = || Puzzle::new(mode, Source::Seeded(Seed::from_entropy(now.entropy)));
    saved.latest(|it| it == mode).filter(goes_on).or_else(new)
}

fn next_study(saved: &SavedData, now: Now) -> Destination {
    let solved = solved_studies(&saved.reports());
    let unsolved = (1..=study::STUDY_COUNT).find(|number| !solved.contains(number));
    unsolved.map_or_else(|| Destination::stream(saved, now), Destination::Study)
}

/// The numbers of the studies that have been solved.
pub fn solved_studies(reports: &[Report]) -> Vec<usize> {
    Chapters::of(reports).solved().collect()
}

/// The idea behind the latest reviewed mistake, if another recent one went against it too.
pub fn repeated_mistake(saved: &SavedData) -> Option<Idea> {
    let mistakes = saved.mistakes();
    let (latest, earlier) = mistakes.split_first()?;
    let is_repeated = earlier
        .iter()
        .take(RECENT_MISTAKES)
        .any(|it| it.idea == latest.idea);
    Idea::ALL
        .get(usize::from(latest.idea))
        .copied()
        .filter(|_| is_repeated)
}

/// The level above, once this one has been won cleanly three times and that one not at all.
pub fn next_level(dealing: &Dealing, reports: &[Report]) -> Option<Difficulty> {
    let clean_wins = |level: Difficulty| {
        let is_clean =
            |report: &&Report| report.win.is_some() && report.adds == 0 && report.hints == 0;
        reports
            .iter()
            .filter(|it| it.difficulty == level.code())
            .filter(is_clean)
            .count()
    };
    let above = *Difficulty::ALL.get(dealing.difficulty as usize + 1)?;
    (clean_wins(dealing.difficulty) >= CLEAN_WINS_TO_MOVE_UP && clean_wins(above) == 0)
        .then_some(above)
}
