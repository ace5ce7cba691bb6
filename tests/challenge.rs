//! Challenge links: what they carry, what they survive, and what is refused.
#![cfg(not(target_arch = "wasm32"))]

mod seeded;
#[allow(dead_code, reason = "the session tests use the rest")]
#[path = "play/tab.rs"]
mod tab;

use std::cmp::Ordering;

use number_match::{
    challenge::{Challenge, ChallengeError, MAX_CHARS, Square, checksum, race, strip},
    game::Game,
    link::ParsedLink,
    play::{Input, Outcome},
    puzzle::{Route, Step, solve::Ask},
};
use proptest::prelude::*;
use serde_json::Value;
use tab::{CLASSIC, EASY, TEN, Tab, open, puzzle, today};

const SMALL: &str = "?board=1955";

/// Wins by the dealer's route, with a pause after each step.
fn won(query: &str, seconds_a_step: u64) -> Tab {
    let mut tab = open(query);
    for step in tab.route() {
        tab.step(step);
        tab.device.wait(seconds_a_step);
    }
    tab
}

fn sent(tab: &Tab) -> (Challenge, String) {
    let outcome = Outcome::of_game(tab.game().clone());
    (outcome.challenge().unwrap(), outcome.query())
}

fn vs_of(link: &str) -> String {
    let link = ParsedLink::parse(link, today(), &str::to_lowercase);
    link.challenge.unwrap()
}

/// As a friend who has never visited.
fn receive(link: &str) -> Result<Challenge, ChallengeError> {
    Challenge::read(&vs_of(link), open(link).game())
}

fn read_signed(body: &str, game: &Game) -> Result<Challenge, ChallengeError> {
    let sum = checksum(body, game.history().origin());
    Challenge::read(&format!("{body}{sum}"), game)
}

fn squares(tab: &Tab) -> String {
    strip(tab.game()).into_iter().map(Square::symbol).collect()
}

#[test]
fn links_of_the_first_version_are_read_and_written_for_ever() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("data/challenges-1.json")).unwrap();
    for case in cases {
        let link = case["link"].as_str().unwrap();
        let challenge = receive(link).unwrap();
        assert_eq!(case["stars"], challenge.stars);
        assert_eq!(case["seconds"], challenge.seconds);
        assert_eq!(case["replay"], challenge.is_replay);
        assert_eq!(case["route"], Route(challenge.route().to_vec()).to_string());
        let written = challenge.write(open(link).game().history().origin());
        assert_eq!(written, vs_of(link));
    }
}

#[test]
fn a_win_reaches_the_friend_whole_and_leaves_the_puzzle_the_same() {
    for query in [EASY, CLASSIC, "?daily=2026-12-21", "?daily=2026-12-21&v=2"] {
        let tab = won(query, 3);
        let (challenge, link) = sent(&tab);
        assert_eq!(challenge.route(), tab.route());
        assert_eq!((challenge.stars, challenge.seconds), (3, tab.seconds()));
        assert_eq!(puzzle(&link), puzzle(query));
        assert_eq!(receive(&link), Ok(challenge));
    }
}

#[test]
fn a_slow_clean_win_on_the_largest_board_fits_300_characters() {
    let (challenge, query) = sent(&won("?seed=k3x9qa&size=9x10&difficulty=easy", 240));
    assert_eq!(challenge.route().len(), 45);
    let link = format!("https://a-long-user-name.github.io/number-match/{query}");
    assert!(link.len() < 300, "{} characters", link.len());
}

#[test]
fn a_game_too_long_for_a_link_is_sent_as_its_result() {
    let mut tab = open(&format!("?board={}", "5".repeat(900)));
    for first in (0..900).step_by(2) {
        tab.play(&format!("{first}-{}", first + 1));
    }
    let (challenge, link) = sent(&tab);
    let alone = Challenge::of_result(3, challenge.seconds * 1000, false);
    assert_eq!(receive(&link), Ok(alone));
}

#[test]
fn a_mangled_link_carries_the_same_challenge() {
    let (challenge, link) = sent(&won(EASY, 2));
    let (head, tail) = link.split_at(link.len() - 20);
    let mut mangled = vec![
        link.to_uppercase(),
        link.replace('&', "&amp;"),
        format!("{head}%20{tail}"),
    ];
    let ends = [
        ".",
        ").",
        ",",
        "!",
        "%22",
        "*",
        "_",
        "&utm_source=x",
        "?fbclid=y",
    ];
    mangled.extend(ends.map(|end| format!("{link}{end}")));
    for link in mangled {
        assert_eq!(
            Challenge::read(&vs_of(&link), open(EASY).game()).as_ref(),
            Ok(&challenge),
            "{link}"
        );
    }
}

#[test]
fn every_cut_and_every_changed_symbol_is_refused() {
    let (vs, friend) = (vs_of(&sent(&won(EASY, 2)).1), open(EASY));
    let read = |text: &str| Challenge::read(text, friend.game());
    for place in 0..vs.len() {
        assert_eq!(read(&vs[..place]), Err(ChallengeError::Damaged));
        for symbol in ('0'..='9').chain('a'..='z').chain(['é']) {
            let edited = format!("{}{symbol}{}", &vs[..place], &vs[place + 1..]);
            assert_eq!(read(&edited).is_ok(), edited == vs, "{edited}");
        }
    }
    let on_another_board = Challenge::read(&vs, open(CLASSIC).game());
    assert_eq!(on_another_board, Err(ChallengeError::Damaged));
    assert_eq!(
        read(&"1".repeat(MAX_CHARS + 1)),
        Err(ChallengeError::TooLong)
    );
}

#[test]
fn a_right_checksum_does_not_excuse_what_cannot_be() {
    use ChallengeError::{Damaged, Newer, NoWin};
    assert!(read_signed("1305211", open(SMALL).game()).is_ok());
    for (query, body, error, why) in [
        (SMALL, "2300", Newer, "a later version"),
        (SMALL, "130511", NoWin, "digits are left"),
        (SMALL, "1305291", NoWin, "no such pair"),
        (SMALL, "1105201", NoWin, "an Add while there is a pair"),
        (SMALL, "1105211", NoWin, "one star with no Add"),
        ("?board=1", "1309201", NoWin, "three stars with an Add"),
        (SMALL, "13150", NoWin, "three stars for a replay"),
        (TEN, "13050", NoWin, "a game without stars"),
        (SMALL, "14050", Damaged, "four stars"),
        (SMALL, "130521133", Damaged, "steps after the end"),
        (SMALL, "13052113", Damaged, "half a pace"),
        (
            SMALL,
            "130vvvvvvvf0",
            Damaged,
            "more time than a clock holds",
        ),
        (SMALL, "130vvvvvvvv10", Damaged, "a number past 32 bits"),
        (SMALL, "13050v", Damaged, "an unfinished number"),
    ] {
        assert_eq!(read_signed(body, open(query).game()), Err(error), "{why}");
    }
}

#[test]
fn progress_follows_the_pace_or_else_is_even() {
    let small = open(SMALL);
    // 20 seconds, with the two pairs at 2 and at 20.
    let paced = read_signed("130k12112i1", small.game()).unwrap();
    assert_eq!(
        [0, 2, 3, 19, 20, 99].map(|at| paced.progress(at)),
        [0, 0, 50, 50, 100, 100]
    );
    let unpaced = read_signed("130k1211", small.game()).unwrap();
    assert_eq!([0, 5, 20].map(|at| unpaced.progress(at)), [0, 25, 100]);

    assert_eq!(
        race([&unpaced, &paced]),
        [[0, 0], [0, 1], [1, 1], [2, 1], [2, 2]]
    );
    let alone = Challenge::of_result(3, 5000, false);
    assert_eq!(race([&alone, &paced]), [[0, 0], [0, 1], [0, 2]]);
}

#[test]
fn stars_decide_and_then_time() {
    let result = |stars, ms| Challenge::of_result(stars, ms, false);
    assert_eq!(
        result(3, 90_000).compare(&result(2, 1000)),
        Ordering::Greater
    );
    assert_eq!(result(2, 9000).compare(&result(2, 8000)), Ordering::Less);
    assert_eq!(result(2, 8100).compare(&result(2, 8900)), Ordering::Equal);
}

#[test]
fn the_own_best_to_race_is_the_one_before_this_attempt() {
    let mut tab = won(EASY, 2);
    let first = sent(&tab).0;
    assert_eq!(Challenge::of_earlier_best(tab.game()), None);
    tab.act(Input::PlayAgain);
    tab.win();
    tab.reload();
    assert_eq!(Challenge::of_earlier_best(tab.game()), Some(first));
    assert!(sent(&tab).0.is_replay);
}

#[test]
fn the_strip_shows_where_hints_undos_and_adds_fell() {
    assert_eq!(squares(&won(EASY, 0)), "🟩".repeat(10));

    let mut tab = open(EASY);
    tab.ask(Ask::Hint);
    tab.follow_route(1);
    tab.act(Input::Undo);
    tab.follow_route(17);
    tab.ask(Ask::Hint);
    tab.win();
    assert_eq!(squares(&tab), format!("🟨🟦{}🟨", "🟩".repeat(8)));

    let mut tab = open("?board=551");
    tab.play("0-1 add 2-3");
    assert_eq!(squares(&tab), "🟩🟥🟩");
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn any_win_comes_back_as_it_was_sent(
        digits in "[1-3789]{2,20}",
        turns in prop::collection::vec((any::<prop::sample::Index>(), 0..400u64), 60),
    ) {
        let mut tab = open(&format!("?board={digits}"));
        for (choice, seconds) in turns {
            let pairs = tab.pairs();
            tab.step(if pairs.is_empty() { Step::Add } else { Step::Pair(*choice.get(&pairs)) });
            tab.device.wait(seconds);
        }
        prop_assume!(tab.game().is_won());
        let (challenge, link) = sent(&tab);
        prop_assert!(vs_of(&link).bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(challenge.route(), tab.game().history().played());
        prop_assert_eq!(receive(&link), Ok(challenge));
    }

    #[test]
    fn whatever_is_read_wins(body in "1[1-3][01][0-9][0-3][0-2]{0,6}|[0-9a-v]{0,30}|\\PC{0,12}") {
        let friend = open(SMALL);
        if let Ok(challenge) = read_signed(&body, friend.game()) {
            let route = challenge.route();
            prop_assert!(route.is_empty() || friend.game().position().is_cleared_by(route));
        }
    }
}
