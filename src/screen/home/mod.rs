//! What Home says of the player: the game to continue, and their state in each way to play.

mod ways;

pub(crate) use self::ways::{CORNER, WAYS, Way};
use crate::{
    game::{Game, Now},
    link::{ParsedLink, Puzzle},
    modes::{Mode, Start},
    play::Destination,
    progress::Summary,
    saves::{Best, SavedData},
    training::StudiesState,
};

/// One short thing to say on a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Puzzle(Puzzle),
    Stage(u32),
    DigitsLeft(u32),
    TodayOpen,
    TodaySolved,
    Streak(u32),
    /// Yesterday's puzzle would mend the streak.
    Mendable,
    Wins(u32),
    BestStage(u32),
    BestScore(u32),
    NextStudy(usize),
    Rating(u32),
    Unplayed,
}

/// The game that Continue leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub puzzle: Puzzle,
    pub corner: String,
    pub facts: Vec<Fact>,
}

impl Unfinished {
    /// The open game or the one played last, whichever is under way, and else an untouched open one.
    pub fn find(open: &Game, saved: &SavedData, now: Now) -> Option<Self> {
        let last = || Some(saved.game(&saved.resume_candidate(now.today)?)?.1);
        let game = (Some(open.clone()).filter(is_under_way))
            .or_else(|| last().filter(is_under_way))
            .or_else(|| Some(open.clone()).filter(can_go_on))?;
        Some(Self {
            puzzle: game.puzzle().clone(),
            corner: ways::corner_of(game.board()),
            facts: progress_in(&game),
        })
    }
}

/// The player's state in a mode. `link` is where its card leads.
pub(crate) fn facts_of(
    mode: &'static Mode,
    link: &str,
    saved: &SavedData,
    summary: &Summary,
    now: Now,
) -> Vec<Fact> {
    let positive = |count: u32| Some(count).filter(|&count| count > 0);
    let best = |best| positive(saved.best(best));
    let mut facts = match mode.start {
        Start::Daily => vec![match summary.calendar.is_solved(now.today) {
            true => Fact::TodaySolved,
            false => Fact::TodayOpen,
        }],
        Start::Numbered | Start::Stream => {
            let studies = StudiesState::of(saved, now.unix_ms);
            let next = studies.next_study.map(Fact::NextStudy);
            return next
                .into_iter()
                .chain(studies.rating.map(Fact::Rating))
                .collect();
        }
        _ => {
            let game = game_behind(mode, link, saved, now).filter(is_under_way);
            game.as_ref().map(progress_in).unwrap_or_default()
        }
    };
    let wins = summary
        .game(mode.code)
        .and_then(|stats| positive(stats.won));
    facts.extend(match mode.start {
        Start::Daily if summary.streak.mend.is_some() => Some(Fact::Mendable),
        Start::Daily => positive(summary.streak.current).map(Fact::Streak),
        Start::Run => best(Best::Stage).map(Fact::BestStage),
        _ => (best(Best::Score(mode)).map(Fact::BestScore)).or(wins.map(Fact::Wins)),
    });
    let has_started = summary.game(mode.code).is_none_or(|it| it.started > 0);
    if facts.is_empty() && !has_started {
        facts.push(Fact::Unplayed);
    }
    facts
}

fn game_behind(mode: &Mode, link: &str, saved: &SavedData, now: Now) -> Option<Game> {
    let target = ParsedLink::parse(link, now.today, &str::to_owned).target;
    let puzzle = match (mode.start, Destination::of(&target, saved, now)) {
        (Start::Typed, _) => saved.latest_own()?,
        (_, Destination::Puzzle(puzzle)) if puzzle.mode() == mode => puzzle,
        _ => return None,
    };
    Some(saved.game(&puzzle)?.1)
}

fn progress_in(game: &Game) -> Vec<Fact> {
    let mode = game.mode();
    let digits = game.board().live_count() as u32;
    [
        mode.has_variants()
            .then(|| Fact::Puzzle(game.puzzle().clone())),
        mode.has_stages().then(|| Fact::Stage(game.run().stage)),
        (digits > 0).then_some(Fact::DigitsLeft(digits)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn can_go_on(game: &Game) -> bool {
    game.has_next_stage() || !(game.is_won() || game.is_lost())
}

fn is_under_way(game: &Game) -> bool {
    can_go_on(game) && (game.history().position() > 0 || game.run().stage > 1)
}

#[cfg(test)]
mod tests;
