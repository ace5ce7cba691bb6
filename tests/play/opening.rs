//! Where links lead, and what the card suggests.

use number_match::{
    challenge::Challenge,
    game::Now,
    link::{BadParameter, ParsedLink, Problem, Puzzle, Source},
    modes,
    play::{Destination, Input, Outcome, Session, next_level},
    progress::{Calendar, Day},
    puzzle::{
        Board, Difficulty, Step,
        study::{parse_studies, winning_route},
    },
};

use crate::tab::{Device, EASY, Tab, open, puzzle, today};

fn parse(query: &str) -> ParsedLink {
    ParsedLink::parse(query, today(), &str::to_lowercase)
}

fn destination(device: &Device, query: &str) -> String {
    Destination::of(&parse(query).target, &device.saved(), device.now()).query()
}

#[test]
fn every_kind_of_link_is_tidied_to_its_clean_form() {
    for (typed, clean) in [
        ("?v=2&SEED=A", "?seed=a&size=9x4&difficulty=easy&v=2"),
        ("?seed=a&v=1", EASY),
        ("?daily=2026-12-25&amp;v=2).", "?daily=2026-12-25&v=2"),
        (
            "?seed=Mañana&mode=Stages&v=2&size=6",
            "?mode=stages&seed=ma%C3%B1ana",
        ),
        ("?board=19&mode=stages", "?board=19&mode=stages&adds=5"),
        (
            "?adds=0&mode=stages&board=19",
            "?board=19&mode=stages&adds=0",
        ),
        ("?board=19&adds=2&vs=x", "?board=19"),
        ("?mode=study&seed=a", "?mode=study&seed=a"),
        ("?mode=study&board=19", "?board=19&mode=study"),
        ("?mode=example&board=19", "?board=19&mode=example"),
        ("?study= 60,&seed=a", "?study=60"),
    ] {
        assert_eq!(parse(typed).problems, [], "{typed}");
        assert_eq!(destination(&Device::default(), typed), clean);
    }
}

#[test]
fn a_value_out_of_range_is_named() {
    for (query, problem) in [
        ("?study=0", BadParameter::Study),
        ("?study=61", BadParameter::Study),
        ("?board=19&mode=stages&adds=6", BadParameter::Adds),
        ("?board=19&mode=stages&adds=-1", BadParameter::Adds),
        ("?seed=a&v=3", Problem::Version.into()),
        ("?mode=own", Problem::Mode.into()),
        ("?mode=example", Problem::Mode.into()),
        (
            &format!("?mode=study&board={}", "5".repeat(26)),
            Problem::Board.into(),
        ),
    ] {
        assert_eq!(parse(query).problems, [problem], "{query}");
    }
}

#[test]
fn a_new_game_and_a_late_daily_are_the_second_dealers() {
    assert!(destination(&Device::default(), "").ends_with("&size=9x4&difficulty=easy&v=2"));
    let daily = |days| Puzzle::daily(today().plus_days(days)).query();
    assert_eq!(
        [daily(9), daily(10)],
        ["?daily=2027-01-03", "?daily=2027-01-04&v=2"]
    );
}

#[test]
fn an_earlier_daily_resumes_only_while_its_first_attempt_is_under_way() {
    let mut tab = open(MONDAY);
    let resumes = |tab: &Tab| match destination(&tab.device, "").as_str() {
        MONDAY => true,
        "?daily=2026-12-25" => false,
        other => panic!("{other} is neither"),
    };
    assert!(!resumes(&tab));
    tab.act(Input::Choose(9));
    assert!(!resumes(&tab));
    tab.follow_route(1);
    assert!(resumes(&tab));
    tab.win();
    assert!(!resumes(&tab));
    tab.act(Input::PlayAgain);
    tab.follow_route(1);
    assert!(!resumes(&tab));
}

#[test]
fn stages_without_a_seed_is_the_unfinished_run() {
    let mut tab = open("?mode=stages&seed=a");
    assert_ne!(
        destination(&tab.device, "?mode=stages"),
        "?mode=stages&seed=a"
    );
    tab.follow_route(1);
    tab.go(EASY);
    tab.follow_route(1);
    assert_eq!(
        destination(&tab.device, "?mode=stages"),
        "?mode=stages&seed=a"
    );
}

#[test]
fn studies_go_on_at_the_first_unsolved_one() {
    let device = Device::default();
    assert_eq!(destination(&device, "?mode=study"), "?study=1");
    let board = parse_studies(include_str!("../../public/studies.txt"))
        .unwrap()
        .remove(0);
    let route = winning_route(&board).unwrap();
    let first = Puzzle::new(&modes::STUDY, Source::Numbered { number: 1, board }).unwrap();
    device.open_puzzle(first).play(&route.to_string());
    assert_eq!(destination(&device, "?mode=study"), "?study=2");
    assert_eq!(destination(&device, ""), "?study=1");
}

#[test]
fn the_stream_brings_a_reviewed_mistake_back() {
    let device = Device::default();
    let (mut saved, board) = (device.saved(), Board::from_digits("1919", 9).unwrap());
    saved.note_mistake("attempt", 0, Some(&board), 1);
    let next = |streak| {
        device
            .saved()
            .set_study_streak(streak, device.now().unix_ms);
        Destination::stream(&device.saved(), device.now()).query()
    };
    assert!(next(1).starts_with("?mode=study&seed="));
    assert_eq!(next(2), "?board=1919&mode=study");
    device.open("?board=1919&mode=study").play("0-1 2-3");
    assert!(next(2).starts_with("?mode=study&seed="));
}

#[test]
fn the_next_level_is_suggested_after_three_clean_wins_until_it_is_won() {
    let mut tab = open(EASY);
    let easy = puzzle(EASY).dealing().unwrap();
    let mut suggestion_after = |query: &str| {
        tab.go(query);
        tab.win();
        next_level(&easy, &tab.reports())
    };
    assert_eq!(["?seed=a", "?seed=b"].map(&mut suggestion_after), [None; 2]);
    assert_eq!(suggestion_after("?seed=c&v=2"), Some(Difficulty::Medium));
    assert_eq!(suggestion_after("?seed=a&difficulty=medium"), None);
}

const MONDAY: &str = "?daily=2026-12-21";
const MONDAY_SECOND: &str = "?daily=2026-12-21&v=2";

fn best_at(device: &Device, query: &str) -> Option<Outcome> {
    Outcome::best_at(device.open(query).game(), &device.saved(), device.now())
}

#[test]
fn a_solved_daily_keeps_its_card_through_play_again_and_on_the_other_board() {
    let mut tab = open(MONDAY);
    tab.follow_route(2);
    assert_eq!(best_at(&tab.device, MONDAY), None);
    tab.win();
    let win = Outcome::of_game(tab.game().clone());
    tab.act(Input::PlayAgain);
    tab.follow_route(2);
    for query in [MONDAY, MONDAY_SECOND] {
        let card = best_at(&tab.device, query).unwrap();
        assert_eq!((card.stars(), card.query()), (Some(3), win.query()));
    }
    assert_eq!(tab.device.open(MONDAY).position(), 2);
    assert_eq!(best_at(&tab.device, "?daily=2026-12-14"), None);
}

#[test]
fn a_win_whose_save_has_gone_is_known_by_its_result() {
    for (query, another) in [(MONDAY, "?daily=2026-12-14"), (EASY, "?seed=a&v=2")] {
        let mut tab = open(query);
        tab.follow_route(1);
        tab.device.wait(62);
        tab.win();
        let mut entries = tab.device.snapshot();
        entries.retain(|key, _| key.contains(":r:"));
        let device = Device::holding(entries);

        let card = best_at(&device, query).unwrap();
        assert_eq!((&card.game, card.moves), (&None, 18));
        let vs = parse(&card.query()).challenge.unwrap();
        let alone = Challenge::of_result(3, 62_000, false);
        assert_eq!(Challenge::read(&vs, tab.game()), Ok(alone));
        assert_eq!(best_at(&device, another), None);
    }
}

#[test]
fn a_daily_begun_before_midnight_counts_for_the_day_it_began() {
    let mut tab = open("?daily=2026-12-24");
    tab.follow_route(1);
    let tomorrow = today().plus_days(1);
    for step in tab.route().into_iter().skip(1) {
        let Step::Pair(pair) = step else {
            panic!("a dealt route has no Add")
        };
        for cell in pair.cells() {
            let now = Now {
                today: tomorrow,
                ..tab.device.now()
            };
            tab.session.apply(Input::Choose(cell), now);
        }
    }
    let calendar = Calendar::of_reports(modes::records::all(), tab.reports());
    assert_eq!(calendar.day(today().plus_days(-1)), Day::Solved);
}

#[test]
fn a_deal_that_is_handed_over_starts_the_same_game() {
    let (device, easy) = (Device::default(), puzzle(EASY));
    let deal = easy.deal(1);
    let handed = easy.read_deal(&easy.write_deal(&deal));
    assert_eq!(handed.as_ref(), Some(&deal));
    let session = Session::with_deal(device.saved(), easy, handed, device.now());
    assert_eq!(session.game().board(), &deal.board);
    assert_eq!(session.given_route(), Some(&deal.route));
}

#[test]
fn another_puzzles_deal_or_a_cut_one_is_refused() {
    let easy = puzzle(EASY);
    let text = easy.write_deal(&easy.deal(1));
    assert_eq!(puzzle(&format!("{EASY}&v=2")).read_deal(&text), None);
    for length in 0..text.len() {
        assert_eq!(easy.read_deal(&text[..length]), None, "{length}");
    }
}

#[test]
fn after_a_replay_the_daily_and_a_friend_get_the_best_win() {
    for (query, is_challenged, stars) in [(MONDAY, false, 3), (EASY, true, 3), (EASY, false, 2)] {
        for is_pruned in [false, true] {
            let mut tab = open(query);
            tab.win();
            tab.act(Input::PlayAgain);
            if is_pruned {
                (tab.device.entries.borrow_mut()).retain(|key, _| key.contains(":r:"));
                tab = tab.device.open(query);
            }
            tab.win();
            let latest = Outcome::of_game(tab.game().clone());
            let shown = latest.or_best(is_challenged, tab.session.data(), tab.device.now());
            assert_eq!(shown.stars(), Some(stars), "{query}");
        }
    }
}

#[test]
fn three_stars_cannot_be_raced() {
    for takes_undo in [false, true] {
        let mut tab = open(EASY);
        tab.follow_route(1);
        if takes_undo {
            tab.act(Input::Undo);
        }
        tab.win();
        assert_eq!(tab.game().best_can_be_beaten(), takes_undo);
    }
}
