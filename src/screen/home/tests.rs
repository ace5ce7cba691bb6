use super::{Fact::*, *};
use crate::{
    link::{LinkTarget, Puzzle},
    modes::{self, records},
    play::{Input, Session},
    progress::Date,
    puzzle::Step,
    saves::memory::MemoryStorage,
};

const EASY: &str = "?seed=a&size=9x4&difficulty=easy";
const RUN: &str = "?mode=stages&seed=a";

fn now(entropy: u64) -> Now {
    Now {
        steady_ms: 0,
        unix_ms: 1_767_600_000_000,
        today: Date::new(2026, 1, 5).unwrap(),
        entropy,
    }
}

fn puzzle(link: &str) -> Puzzle {
    match ParsedLink::parse(link, now(0).today, &str::to_owned).target {
        LinkTarget::Puzzle(puzzle) => puzzle,
        other => panic!("{other:?}"),
    }
}

fn first_visit() -> Session {
    let saved = SavedData::new(Box::new(MemoryStorage::default()));
    Session::new(saved, puzzle(EASY), now(0))
}

/// Opens a link, and plays the first `steps` of the route that it was dealt with.
fn play(session: &mut Session, link: &str, steps: usize) {
    let now = now(link.len() as u64);
    session.open(puzzle(link), now);
    for step in puzzle(link).deal(1).route.0.into_iter().take(steps) {
        match step {
            Step::Add => session.apply(Input::Add, now),
            Step::Pair(pair) => {
                for cell in pair.cells() {
                    session.apply(Input::Choose(cell), now);
                }
            }
        }
    }
}

fn facts(session: &Session, mode: &'static Mode, link: &str) -> Vec<Fact> {
    let summary = Summary::of(records::all(), &session.data().reports(), now(0).today);
    facts_of(mode, link, session.data(), &summary, now(0))
}

fn continued(session: &Session) -> Option<String> {
    Unfinished::find(session.game(), session.data(), now(0)).map(|it| it.puzzle.query())
}

#[test]
fn a_newcomer_is_told_what_waits() {
    let session = first_visit();
    assert_eq!(facts(&session, &modes::MATCH, EASY), [Unplayed]);
    assert_eq!(facts(&session, &modes::DAILY, ""), [TodayOpen]);
    assert_eq!(facts(&session, &modes::STUDY, ""), [NextStudy(1)]);
    assert_eq!(facts(&session, &modes::OWN, ""), []);
}

#[test]
fn each_card_tells_of_the_game_that_it_leads_to() {
    let mut session = first_visit();
    play(&mut session, EASY, 2);
    play(&mut session, RUN, usize::MAX);
    play(&mut session, "?daily=2026-01-05", usize::MAX);

    let easy = [Fact::Puzzle(puzzle(EASY)), DigitsLeft(32)];
    assert_eq!(facts(&session, &modes::MATCH, EASY), easy);
    assert_eq!(facts(&session, &modes::MATCH, "?seed=b"), []);
    let run = [Stage(1), BestStage(1)];
    assert_eq!(facts(&session, &modes::STAGES, "?mode=stages"), run);
    assert_eq!(facts(&session, &modes::DAILY, ""), [TodaySolved, Streak(1)]);
}

#[test]
fn continue_prefers_a_game_under_way_to_one_only_looked_at() {
    let mut session = first_visit();
    assert_eq!(continued(&session).unwrap(), EASY);
    play(&mut session, RUN, 1);
    play(&mut session, EASY, 0);
    assert_eq!(continued(&session).unwrap(), RUN);
    play(&mut session, EASY, usize::MAX);
    assert_eq!(continued(&session), None);
    assert_eq!(facts(&session, &modes::MATCH, EASY), [Wins(1)]);
}
