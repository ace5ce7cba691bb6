//! Which games are kept, and which is resumed.

use number_match::{play::Input, saves::KEPT_GAMES};

use crate::tab::{CLASSIC, Device, EASY, RUN, Tab, open, puzzle, small_board, today};

const DAILY: &str = "?daily=2026-12-21";
const DAY: u64 = 86_400;

fn is_kept(tab: &Tab, query: &str) -> bool {
    tab.session.data().game_at(query).is_some()
}

#[test]
fn the_old_and_barely_played_go_first() {
    let mut tab = open(EASY);
    tab.follow_route(15);
    tab.device.wait(1);
    tab.leave_games(0..KEPT_GAMES);
    tab.device.wait(DAY);
    tab.leave_games(KEPT_GAMES..KEPT_GAMES + 1);
    assert!(is_kept(&tab, EASY) && !is_kept(&tab, &small_board(0)));
}

#[test]
fn saves_dated_ahead_do_not_push_out_the_game_just_played() {
    let mut tab = open(EASY);
    tab.device.skew_ms.set(1000 * DAY);
    tab.leave_games(0..KEPT_GAMES);
    tab.device.skew_ms.set(0);
    tab.leave_games(KEPT_GAMES..KEPT_GAMES + 3);
    let now = tab.device.now().unix_ms;
    let kept = tab.session.data().kept_games(now);
    assert_eq!(kept.len(), KEPT_GAMES + 1);
    assert_eq!(kept[2].game.puzzle().query(), small_board(KEPT_GAMES));
    assert!(kept.iter().all(|it| it.played_at <= now));
}

#[test]
fn a_game_open_in_another_tab_stays() {
    let mut leased = open(EASY);
    leased.leave_games(0..30);
    leased.go(&small_board(0));
    leased.session.renew_lease(leased.device.now());
    let mut frozen = leased.device.open(&small_board(1));
    let mut busy = leased.device.open(EASY);
    busy.leave_games(30..KEPT_GAMES + 5);
    assert!(is_kept(&busy, &small_board(0)) && !is_kept(&busy, &small_board(1)));

    frozen.reload();
    assert_eq!(frozen.position(), 1);
    leased.session.end_lease();
    busy.leave_games(300..301);
    assert!(!is_kept(&busy, &small_board(0)));
}

#[test]
fn a_solved_daily_and_an_earlier_win_are_never_pruned() {
    let mut tab = open(DAILY);
    tab.win();
    tab.go(EASY);
    tab.win();
    tab.act(Input::PlayAgain);
    for gaps in 0..120 {
        for (digits, input) in [("37", Input::Choose(1)), ("46", Input::Add)] {
            tab.go(&format!("?board={digits}{}", "0".repeat(gaps)));
            tab.act(Input::Choose(0));
            tab.act(input);
        }
    }
    assert!(!is_kept(&tab, "?board=37") && !is_kept(&tab, "?board=46"));
    assert!(is_kept(&tab, DAILY) && is_kept(&tab, EASY));
}

#[test]
fn a_start_reads_no_more_with_two_hundred_games_than_with_one() {
    let reads_at_start = |games| {
        let mut tab = open(EASY);
        tab.leave_games(0..games);
        let device = Device::holding(tab.device.snapshot());
        device.open_puzzle(device.saved().resume_candidate(today()).unwrap());
        device.reads.get()
    };
    assert_eq!(reads_at_start(KEPT_GAMES + 1), reads_at_start(1));
}

#[test]
fn an_import_past_the_limit_says_how_many_games_went() {
    let (mut here, mut there) = (open(EASY), open(EASY));
    there.leave_games(0..10);
    here.device.wait(DAY);
    here.leave_games(10..KEPT_GAMES + 7);
    let report = here.import(&there.export());
    assert_eq!((report.merged.games, report.games_over_limit), (4, 6));
}

#[test]
fn won_games_that_an_import_drops_are_counted_by_their_side_and_only_once() {
    let [mut here, mut there] = [0, 1].map(|serial| Device::numbered(serial).open(EASY));
    let win = |tab: &mut Tab, digits: &str, count: usize| {
        for gaps in 0..count {
            tab.go(&format!("?board={digits}{}", "0".repeat(gaps)));
            tab.play("0-1");
        }
        tab.go(EASY);
    };
    win(&mut there, "19", 20);
    here.device.wait(DAY);
    win(&mut here, "37", 80);
    there.device.wait(2 * DAY);
    win(&mut there, "46", 50);
    here.device.wait(DAY);

    let mut import = || {
        let summary = here.import_with_summary(&there.export());
        let gone = (summary.removed_games, summary.skipped_games);
        (summary.has_changed(), gone, summary.report.games_over_limit)
    };
    assert_eq!(import(), (true, (30, 20), 50));
    assert_eq!(import(), (false, (0, 20), 0));
}

#[test]
fn only_a_line_that_can_go_on_is_unfinished() {
    let mut tab = open(EASY);
    tab.act(Input::Choose(9));
    assert!(!tab.game().is_unfinished());
    tab.follow_route(1);
    assert!(tab.game().is_unfinished());
    tab.win();
    tab.act(Input::Restart);
    assert!(!tab.game().is_unfinished());
    tab.follow_route(1);
    assert!(tab.game().is_unfinished());

    let mut run = open(RUN);
    run.lose();
    assert!(!run.game().is_unfinished() && run.reports()[0].is_lost());
    run.act(Input::Undo);
    assert!(run.game().is_unfinished() && !run.reports()[0].is_lost());
}

#[test]
fn a_board_only_looked_at_is_not_resumed() {
    let mut tab = open(CLASSIC);
    tab.follow_route(1);
    tab.go(EASY);
    let resumed = tab.device.saved().resume_candidate(today());
    assert_eq!(resumed, Some(puzzle(CLASSIC)));
}

#[test]
fn a_pause_saves_the_clock_and_is_not_playing() {
    let mut tab = open(EASY);
    tab.follow_route(1);
    let played_at = |tab: &Tab| tab.session.data().kept_games(u64::MAX)[0].played_at;
    let before = played_at(&tab);
    tab.device.wait(9);
    tab.reload();
    assert_eq!((tab.seconds(), played_at(&tab)), (9, before));
}
