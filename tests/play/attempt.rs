//! The clock, the stars and the result of one try at a puzzle.

use number_match::{modes::records, play::Input, puzzle::solve::Ask};

use crate::tab::{CLASSIC, EASY, Tab, open};

/// No expansion, At a glance, No turning back.
fn stars(tab: &Tab) -> [bool; 3] {
    [records::NO_ADD, records::NO_HINT, records::NO_UNDO].map(|it| tab.game().feats().contains(it))
}

#[test]
fn the_clock_runs_from_the_first_selection_to_the_win_and_not_while_paused() {
    let mut tab = open(EASY);
    tab.device.wait(100);
    assert_eq!(tab.seconds(), 0);
    tab.follow_route(1);
    tab.device.wait(5);
    tab.session.set_paused(true, tab.device.now());
    tab.device.wait(100);
    tab.session.set_paused(false, tab.device.now());
    tab.device.wait(2);
    tab.reload();
    assert_eq!(tab.seconds(), 7);
    tab.win();
    tab.device.wait(100);
    assert_eq!(tab.seconds(), 7);
}

#[test]
fn time_at_another_puzzle_is_not_charged() {
    let mut tab = open(EASY);
    tab.follow_route(1);
    tab.device.wait(3);
    tab.go(CLASSIC);
    tab.device.wait(100);
    tab.go(EASY);
    assert_eq!(tab.seconds(), 3);
}

#[test]
fn a_game_is_started_by_a_selection_and_not_by_a_look() {
    let mut tab = open(EASY);
    tab.act(Input::Point(3));
    tab.reload();
    assert_eq!(tab.reports(), []);
    tab.act(Input::Choose(0));
    assert_eq!((tab.reports().len(), tab.wins()), (1, 0));
}

#[test]
fn a_win_publishes_the_whole_session() {
    let mut tab = open(CLASSIC);
    tab.follow_route(1);
    tab.device.wait(90);
    tab.win();
    let [report] = &tab.reports()[..] else {
        panic!("one attempt has one report");
    };
    assert_eq!((report.game.as_str(), report.columns), ("classic", 9));
    assert_eq!((report.start_rows, report.rows), (3, 8));
    assert_eq!((report.moves, report.adds, report.hints), (34, 2, 0));
    assert_eq!(report.duration_ms / 1000, 90);
    assert!(report.win.unwrap().signals.contains(records::AT_PAR));
}

#[test]
fn a_win_is_final_and_counts_once_whatever_follows() {
    let mut tab = open(EASY);
    let mut second = tab.device.open(EASY);
    tab.win();
    let result = tab.reports();
    tab.act(Input::Undo);
    assert!(tab.game().is_won());
    tab.reload();
    assert!(tab.game().is_won());
    second.hear_storage_event();
    second.act(Input::Restart);
    for _ in 0..18 {
        second.act(Input::Redo);
    }
    assert!(second.game().is_won());
    assert_eq!(second.reports(), result);
    assert_eq!(stars(&second), [true; 3]);
}

#[test]
fn neither_reload_nor_undo_nor_restart_wins_back_a_star() {
    let mut tab = open(EASY);
    tab.follow_route(1);
    tab.ask(Ask::Hint);
    tab.act(Input::Undo);
    tab.reload();
    tab.act(Input::Restart);
    tab.act(Input::Redo);
    tab.win();
    assert_eq!(stars(&tab), [true, false, false]);
    assert_eq!((tab.reports().len(), tab.attempt().replay), (1, false));
}

#[test]
fn an_undone_add_is_not_in_the_winning_line() {
    let mut tab = open("?board=1919");
    tab.play("1-2 0-3");
    assert_eq!(stars(&tab), [true; 3]);
    let mut tab = open("?board=5512");
    tab.play("0-1 add");
    assert!(!stars(&tab)[0]);
    tab.act(Input::Undo);
    assert!(stars(&tab)[0]);
}

#[test]
fn the_first_new_step_after_restart_begins_a_replay() {
    let mut tab = open(EASY);
    tab.follow_route(2);
    tab.ask(Ask::Hint);
    let first = tab.attempt();
    tab.act(Input::Restart);
    tab.act(Input::Choose(0));
    tab.act(Input::Choose(0));
    assert_eq!(tab.reports().len(), 1);
    tab.win();
    let second = tab.attempt();
    assert_ne!(second.id, first.id);
    assert_eq!((second.replay, second.hints), (true, 0));
    assert_eq!((tab.reports().len(), tab.wins()), (2, 1));
}

#[test]
fn play_again_is_a_replay_with_nothing_to_redo() {
    let mut tab = open(EASY);
    tab.win();
    tab.act(Input::PlayAgain);
    assert!(!tab.game().can_redo());
    tab.win();
    assert_eq!((tab.wins(), tab.attempt().replay), (2, true));
}

#[test]
fn own_boards_publish_nothing() {
    let mut tab = open("?board=19");
    tab.play("0-1");
    assert!(tab.game().is_won());
    assert_eq!(tab.reports(), []);
}
