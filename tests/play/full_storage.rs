//! What is said and what is kept when the storage refuses writes.

use number_match::{progress::Report, saves::Notice};
use serde_json::Value;

use crate::tab::{CLASSIC, Device, EASY, RUN, open};

#[test]
fn each_time_saving_stops_is_said_and_lasts_only_as_long_as_it_does() {
    let mut tab = open(CLASSIC);
    for _ in 0..2 {
        tab.device.is_full.set(true);
        tab.follow_route(2);
        assert_eq!(tab.notices(), [Notice::CannotSave]);
        tab.follow_route(1);
        assert_eq!(tab.notices(), []);
        assert!(!tab.session.data().is_saving());
        tab.device.is_full.set(false);
        tab.follow_route(1);
        assert!(tab.session.data().is_saving());
    }
}

#[test]
fn a_held_win_is_stored_when_the_page_is_hidden() {
    let mut tab = open(EASY);
    tab.follow_route(1);
    tab.device.is_full.set(true);
    tab.win();
    assert!(!tab.session.flush(tab.device.now()));
    tab.device.is_full.set(false);
    assert!(tab.session.flush(tab.device.now()));
    tab.reload();
    assert!(tab.game().is_won());
    assert_eq!(tab.wins(), 1);
}

#[test]
fn blocked_storage_is_not_saving_from_the_start_nor_after_erasing() {
    let device = Device::default();
    device.is_full.set(true);
    let mut tab = device.open(EASY);
    assert!(!tab.session.data().is_saving());
    tab.session.erase(device.now());
    assert!(!tab.session.data().is_saving());
}

#[test]
fn an_import_keeps_games_and_the_latest_results_and_counts_the_rest() {
    let mut from = open(CLASSIC);
    from.follow_route(3);
    let real = from.reports().remove(0);
    let mut file: Value = serde_json::from_str(&from.export()).unwrap();
    let result = |started_at| {
        let report = Report {
            started_at,
            ..real.clone()
        };
        format!("a{started_at} {}", report.to_line())
    };
    file["results"] = (0..500).map(result).collect();

    let mut tab = open(EASY);
    tab.device.quota.set(Some(5000));
    let report = tab.import(&file.to_string());
    tab.reload();
    let stored = tab.reports();
    assert!(!report.has_fitted() && !stored.is_empty());
    assert_eq!(report.merged.results as usize, stored.len());
    assert_eq!(report.merged.results + report.left_out.results, 500);
    assert!(
        stored
            .iter()
            .all(|it| it.started_at >= report.left_out.results)
    );
    assert_eq!(tab.device.open(CLASSIC).position(), 3);

    let mut full = open(EASY);
    full.device.is_full.set(true);
    let report = full.import(&file.to_string());
    assert_eq!((report.merged.games, report.left_out.games), (0, 1));
}

#[test]
fn an_idle_tab_that_saves_its_clock_sets_no_other_back() {
    let mut active = open(RUN);
    active.follow_route(2);
    let mut idle = active.device.open(RUN);
    active.device.is_full.set(true);
    active.follow_route(3);

    // A full storage still takes an entry that does not grow.
    active.device.is_full.set(false);
    idle.device.wait(5);
    idle.session.set_paused(true, idle.device.now());
    active.device.is_full.set(true);
    active.hear_storage_event();
    assert_eq!(active.position(), 5);
}

#[test]
fn a_backup_made_while_the_storage_was_full_restores_what_was_not_saved() {
    let mut tab = open(EASY);
    tab.follow_route(2);
    // The lineage does not grow with each step, so there is room for it but not for the save.
    tab.device.quota.set(Some(tab.device.bytes_without("") + 2));
    tab.follow_route(7);
    let file = tab.export();
    let mut tab = tab.device.open(EASY);
    assert_eq!(tab.position(), 2);
    tab.device.quota.set(None);
    tab.import(&file);
    assert_eq!(tab.position(), 9);
}

#[test]
fn a_study_whose_result_did_not_fit_is_not_counted_twice_by_another_tab() {
    let mut first = open("?mode=study&seed=a");
    first.win();
    first.go("?mode=study&seed=b");
    let mut second = first.device.open("?mode=study&seed=b");
    // There is room for a streak, which does not grow, but for no result.
    first.device.quota.set(Some(first.device.bytes_without("")));
    first.win();
    second.win();
    assert_eq!(
        [first, second].map(|it| it.session.data().study_streak()),
        [2, 2]
    );
}
