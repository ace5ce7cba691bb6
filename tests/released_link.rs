//! The links of release 1.0, read through its own names.

#![cfg(not(target_arch = "wasm32"))]
#![allow(deprecated)]

mod seeded;

use number_match::progress::Date;
use number_match::puzzle::{Board, Difficulty, MAX_CELLS, Rules, Seed, Size, Step, clears};
use number_match::session::identity::{CLASSIC_PAR, PuzzleId};
use number_match::session::link::{Link, MAX_VALUE_BYTES, Problem, Wish};
use proptest::prelude::*;
use proptest::sample::select;

fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

/// Stands in for the browser, with the one composition that these tests need.
fn fold(text: &str) -> String {
    text.to_lowercase().replace("e\u{301}", "é")
}

fn parse(query: &str) -> Link {
    Link::parse(query, date("2026-12-25"), &fold)
}

fn dealt(seed: &str, size: Size, difficulty: Difficulty) -> PuzzleId {
    let seed = Seed::new(seed).unwrap();
    PuzzleId::Dealt {
        seed,
        size,
        difficulty,
    }
}

fn plain(seed: &str) -> PuzzleId {
    dealt(seed, Size::Rows4, Difficulty::Easy)
}

fn own(digits: &str, classic: bool) -> PuzzleId {
    let board = Board::from_digits(digits, 9).unwrap();
    PuzzleId::Own { board, classic }
}

fn open(query: &str, last: Option<&PuzzleId>) -> (PuzzleId, Vec<Problem>) {
    let Link { wish, problems, .. } = parse(query);
    (wish.resolve(last, Seed::new("random").unwrap()), problems)
}

#[track_caller]
fn assert_opens(query: &str, id: &PuzzleId) {
    assert_eq!(open(query, None), (id.clone(), vec![]), "{query}");
}

#[test]
fn clean_links_are_written_and_read_as_documented() {
    for (id, query) in [
        (
            dealt("k3x9qa", Size::Rows6, Difficulty::Hard),
            "?seed=k3x9qa&size=9x6&difficulty=hard",
        ),
        (
            plain("é日"),
            "?seed=%C3%A9%E6%97%A5&size=9x4&difficulty=easy",
        ),
        (PuzzleId::Ten, "?mode=ten"),
        (PuzzleId::Classic, "?mode=classic"),
        (PuzzleId::Daily(date("2026-12-25")), "?daily=2026-12-25"),
        (own("1230456", false), "?board=1230456"),
        (own("0190", true), "?board=0190&mode=classic"),
    ] {
        assert_eq!(id.query(), query);
        assert_opens(query, &id);
    }
}

#[test]
fn mangled_links_open_the_same_puzzle() {
    let id = dealt("k3x9qa", Size::Rows6, Difficulty::Hard);
    for query in [
        "?SEED=K3X9QA&Size=9X6&DIFFICULTY=Hard",
        "?seed=%20k3x9qa+&size= 9x6 &difficulty=%C2%A0hard%0A",
        "?%20seed%20=k3x9qa&+size=9+x+6&difficulty=hard",
        "?seed=k3x9qa&size=9%C3%976&difficulty=hard",
        "?seed=k3x9qa&size=9×6&difficulty=hard",
        "?difficulty=hard&size=6&seed=k3x9qa",
        "?utm_source=%ZZ&seed=k3x9qa&size=9x6&fbclid&difficulty=hard",
        "?seed=k3x9qa&size=9x6&difficulty=hard?utm_source=mail",
        "?seed=k3x9qa&amp;size=9x6&AMP;amp;difficulty=hard",
        "?seed=k3x9qa&amp%3Bsize=9x6&amp%3bdifficulty=hard",
        "?seed=k3x9qa&size=9x6&difficulty=hard!%22",
        "?size=9x6&difficulty=hard&seed=k3x9qa%29.,%20",
        "?seed=k3x9qa&difficulty=hard&size=9x6).&utm_source=mail",
        "??&seed=&seed=k3x9qa&&size=9x6&size=9x8&difficulty=hard&mode=&daily=&.",
        "seed=k3x9qa&size=9x6&difficulty=hard&mode=match",
    ] {
        assert_opens(query, &id);
    }
    assert_opens("?MODE=Ten).", &PuzzleId::Ten);
    assert_opens("?daily=+2026-12-24.", &PuzzleId::Daily(date("2026-12-24")));
    assert_opens("?mode=CLASSIC&amp;board=123%200456,", &own("1230456", true));
}

#[test]
fn seeds_are_folded_and_their_spaces_become_hyphens() {
    assert_opens("?seed=My+Best%20%20Seed_1", &plain("my-best-seed_1"));
    assert_opens("?seed=CAF%C3%89", &plain("café"));
    assert_opens("?seed=cafe%cc%81", &plain("café"));
    assert_opens("?seed=日本%E3%80%80語", &plain("日本-語"));
    let longest = "🎲".repeat(Seed::MAX_CHARS);
    assert_opens(&plain(&longest).query(), &plain(&longest));
}

#[test]
fn a_bad_value_is_named_and_leaves_the_good_ones_in_force() {
    let too_long = "a".repeat(Seed::MAX_CHARS + 1);
    for seed in [
        "a/b", "a.b", "what!", "100%", "%", "%4", "%+1", "caf%E9", "%00", "a%2Bb", &too_long,
    ] {
        let expected = dealt("random", Size::Rows8, Difficulty::Easy);
        let opened = open(&format!("?seed={seed}&size=8"), None);
        assert_eq!(opened, (expected, vec![Problem::Seed]), "{seed}");
    }
    let oversized = format!("board={}", "1".repeat(MAX_CELLS + 1));
    for (bad, problem) in [
        ("size=9x5", Problem::Size),
        ("size=6x9", Problem::Size),
        ("size=-4", Problem::Size),
        ("size=99999999999999999999999", Problem::Size),
        ("size=???", Problem::Size),
        ("difficulty=brutal", Problem::Difficulty),
        ("mode=eleven", Problem::Mode),
        ("daily=2026-02-29", Problem::DailyInvalid),
        ("daily=25.12.2026", Problem::DailyInvalid),
        ("daily=2026-12-é", Problem::DailyInvalid),
        ("daily=2026-12-27", Problem::DailyTooLate),
        ("board=", Problem::Board),
        ("board=000", Problem::Board),
        ("board=12a4", Problem::Board),
        (&oversized, Problem::Board),
    ] {
        let opened = open(&format!("?{bad}&seed=good"), None);
        assert_eq!(opened, (plain("good"), vec![problem]), "{bad}");
    }
    let all_three = vec![Problem::Seed, Problem::Size, Problem::Difficulty];
    assert_eq!(
        open("?difficulty=x&size=x&seed=/", None),
        (plain("random"), all_three)
    );
    assert_eq!(
        open("?board=x&mode=classic", None),
        (PuzzleId::Classic, vec![Problem::Board])
    );
}

#[test]
fn tomorrow_and_the_largest_board_are_allowed() {
    assert_opens("?daily=2026-12-26", &PuzzleId::Daily(date("2026-12-26")));
    let largest = own(&"1".repeat(MAX_CELLS), false);
    assert_opens(&largest.query(), &largest);
}

#[test]
fn a_huge_value_costs_only_its_own_parameter() {
    let huge = "a".repeat(100 * MAX_VALUE_BYTES);
    assert_opens(&format!("?utm={huge}&{huge}&seed=good"), &plain("good"));
    let short_only = |text: &str| {
        assert!(text.len() <= MAX_VALUE_BYTES);
        fold(text)
    };
    let link = Link::parse(
        &format!("?seed={huge}&mode=ten"),
        Date::UNIX_EPOCH,
        &short_only,
    );
    assert_eq!(link.wish, Wish::Puzzle(PuzzleId::Ten));
    assert_eq!(link.problems, [Problem::Seed]);
}

#[test]
fn a_link_that_names_several_puzzles_opens_the_most_particular() {
    assert_opens(
        "?seed=a&mode=ten&daily=2026-01-01&board=19",
        &own("19", false),
    );
    assert_opens(
        "?seed=a&mode=ten&daily=2026-01-01",
        &PuzzleId::Daily(date("2026-01-01")),
    );
    assert_opens("?seed=a&size=6&mode=ten", &PuzzleId::Ten);
}

#[test]
fn the_last_game_resumes_only_where_the_link_agrees_with_it() {
    let last = dealt("last", Size::Rows8, Difficulty::Hard);
    for (query, expected) in [
        ("", last.clone()),
        ("?lang=de&utm_source=mail", last.clone()),
        ("?size=9x8", last.clone()),
        ("?mode=match&difficulty=hard", last.clone()),
        ("?size=nonsense", last.clone()),
        ("?size=9x6", dealt("random", Size::Rows6, Difficulty::Easy)),
        (
            "?size=9x8&difficulty=expert",
            dealt("random", Size::Rows8, Difficulty::Expert),
        ),
        ("?seed=last", plain("last")),
    ] {
        assert_eq!(open(query, Some(&last)).0, expected, "{query}");
    }
    assert_eq!(open("", None).0, plain("random"));
    for last in [PuzzleId::Ten, PuzzleId::Daily(date("2026-12-21"))] {
        assert_eq!(open("?", Some(&last)).0, last);
        assert_eq!(open("?mode=match", Some(&last)).0, plain("random"));
        assert_eq!(open("?size=9x4", Some(&last)).0, plain("random"));
    }
}

#[test]
fn the_language_is_tidied_but_not_judged() {
    assert_eq!(parse("?LANG=+es-MX).").language.as_deref(), Some("es-mx"));
    assert_eq!(parse("?lang=klingon").problems, []);
    assert_eq!(parse("?lang=&mode=ten").language, None);
}

#[test]
fn the_daily_puzzles_of_a_week_are_frozen() {
    let week = (0..7).map(|day| {
        let id = PuzzleId::Daily(date("2026-12-21").plus_days(day));
        let (seed, size, difficulty) = id.dealing().unwrap();
        format!("{} {} {}", seed.as_str(), size.code(), difficulty.code())
    });
    let expected = [
        "daily-2026-12-21 9x4 easy",
        "daily-2026-12-22 9x6 easy",
        "daily-2026-12-23 9x6 medium",
        "daily-2026-12-24 9x8 medium",
        "daily-2026-12-25 9x8 hard",
        "daily-2026-12-26 9x8 expert",
        "daily-2026-12-27 9x10 expert",
    ];
    assert_eq!(week.collect::<Vec<_>>(), expected);
}

#[test]
fn each_puzzle_has_its_rules_and_start() {
    for (id, rules, start) in [
        (plain("a"), Rules::MATCH, None),
        (PuzzleId::Daily(Date::UNIX_EPOCH), Rules::MATCH, None),
        (PuzzleId::Ten, Rules::TEN, Some(("191928", 3))),
        (
            PuzzleId::Classic,
            Rules::CLASSIC,
            Some(("123456789111213141516171819", 9)),
        ),
        (own("109", false), Rules::MATCH, Some(("109", 9))),
        (own("109", true), Rules::CLASSIC, Some(("109", 9))),
    ] {
        let start = start.map(|(digits, columns)| Board::from_digits(digits, columns).unwrap());
        assert_eq!(id.rules(), rules);
        assert_eq!(id.dealing().is_none(), start.is_some());
        assert_eq!(id.fixed_start(), start);
        assert_eq!(id.par_route().is_some(), id == PuzzleId::Classic);
    }
}

#[test]
fn the_published_route_wins_classic_at_par() {
    let id = PuzzleId::Classic;
    let steps = id.par_route().unwrap().0;
    assert!(clears(id.rules(), &id.fixed_start().unwrap(), &steps));
    let moves = steps.iter().filter(|&&step| step != Step::Add).count();
    assert_eq!(moves, CLASSIC_PAR as usize);
}

fn any_id() -> impl Strategy<Value = PuzzleId> {
    let variant = (select(&Size::ALL[..]), select(&Difficulty::ALL[..]));
    prop_oneof![
        4 => ("[-a-z0-9_éßж日×🎲]{1,64}", variant)
            .prop_map(|(seed, (size, difficulty))| dealt(&seed, size, difficulty)),
        2 => (-700_000..=1).prop_map(|days| PuzzleId::Daily(date("2026-12-25").plus_days(days))),
        2 => ("[0-9]{0,99}[1-9]0{0,9}", any::<bool>()).prop_map(|(digits, classic)| own(&digits, classic)),
        1 => select(vec![PuzzleId::Ten, PuzzleId::Classic]),
    ]
}

proptest! {
    #![proptest_config(seeded::cases(512))]

    #[test]
    fn every_puzzle_comes_back_from_its_link(id in any_id(), last in any_id()) {
        prop_assert_eq!(open(&id.query(), Some(&last)), (id, vec![]));
    }

    #[test]
    fn every_puzzle_survives_mangling(
        id in any_id(),
        and in "&(amp;){0,2}",
        equals in "=(\\+|%20){0,2}",
        stuck in "[.,)]{0,3}",
        turns in 0..12_usize,
        shout in any::<bool>(),
    ) {
        let clean = id.query();
        let mut parameters: Vec<_> = clean[1..].split('&').chain(["utm_source=x"]).collect();
        let turns = turns % parameters.len();
        parameters.rotate_left(turns);
        let query = format!("?{}{stuck}", parameters.join(&and).replace('=', &equals));
        let query = if shout { query.to_uppercase() } else { query };
        prop_assert_eq!(open(&query, None), (id, vec![]));
    }

    #[test]
    fn any_query_gives_a_puzzle_whose_link_is_clean(
        query in "(&(seed|size|mode|daily|board|lang)=(%[0-9A-Fa-g]{0,2}|[0-9a-z+.)?=-]|\\PC){0,6}){0,4}",
    ) {
        let (id, _) = open(&query, None);
        prop_assert_eq!(open(&id.query(), None), (id, vec![]));
    }
}
