use number_match::{
    play::Input,
    saves::{KEPT_GAMES, NAMESPACE, Notice, Settings, backup::Backup},
};
use serde_json::json;

use crate::tab::{CLASSIC, Device, EASY, EASY_SAVE, TEN, open, puzzle, today};

/// A device with a little of everything, and two steps into the easy game.
fn used_device() -> Device {
    let mut tab = open(TEN);
    tab.play("0-3 1-2 4-5");
    tab.go(CLASSIC);
    tab.follow_route(1);
    let saved = tab.session.saved();
    saved.change_settings(&|it: &mut Settings| it.show_pairs = true, 1);
    tab.go(EASY);
    tab.follow_route(2);
    tab.device
}

#[test]
fn every_key_is_namespaced_and_erasing_leaves_other_sites_alone() {
    let device = used_device();
    assert!(device.snapshot().keys().all(|it| it.starts_with(NAMESPACE)));
    let foreign = ("other-site".to_owned(), "kept".to_owned());
    device.entries.borrow_mut().extend([foreign.clone()]);
    let mut tab = device.open(EASY);
    tab.session.erase(device.now());
    assert_eq!(device.snapshot(), [foreign].into());
    assert_eq!(tab.game().history().steps(), []);
}

#[test]
fn the_last_game_played_is_the_resume_candidate() {
    let device = used_device();
    assert_eq!(device.saved().resume_candidate(today()), Some(puzzle(EASY)));
    device.open(CLASSIC);
    assert_eq!(
        device.saved().resume_candidate(today()),
        Some(puzzle(CLASSIC))
    );
    assert_eq!(device.saved().latest_dealt(today()), Some(puzzle(EASY)));
    assert_eq!(Device::default().saved().resume_candidate(today()), None);
}

#[test]
fn a_save_replays_on_its_own_cells_and_not_on_a_fresh_deal() {
    let device = used_device();
    device.edit(EASY_SAVE, |save| {
        (save["cells"], save["steps"]) = (json!("5".repeat(36)), json!("0-1 2-3"));
    });
    assert_eq!(
        device.open(EASY).digits(),
        format!("0000{}", "5".repeat(32))
    );
}

#[test]
fn a_save_without_size_rows_follows_its_difficulty_and_gains_the_field() {
    for (difficulty, rows) in [("easy", 4), ("medium", 6), ("hard", 8), ("expert", 10)] {
        let link = format!("seed=a&size=9x{rows}&difficulty={difficulty}");
        let (mut tab, name) = (open(&format!("?{link}")), format!("game:{link}"));
        tab.follow_route(1);
        tab.device.edit(&name, |save| {
            save.as_object_mut().unwrap().remove("sizeRows").unwrap();
        });
        let mut tab = tab.device.open(&format!("?{link}"));
        assert_eq!(tab.game().history().position(), 1);
        tab.follow_route(1);
        tab.device
            .edit(&name, |save| assert_eq!(save["sizeRows"], rows));
    }
}

#[test]
fn a_damaged_save_is_mended_from_its_copy_or_else_dropped_alone_with_a_notice() {
    for (field, value) in [
        ("steps", json!("0-35 1-2")),
        ("steps", json!("0-99999999999999999999999")),
        ("position", json!(3)),
        ("position", json!(-1)),
        ("cells", json!("5".repeat(54))),
        ("cells", json!(null)),
        ("sizeRows", json!(6)),
        ("seed", json!("another")),
        ("mode", json!("ten")),
        ("attempt", json!([])),
        ("version", json!(0)),
    ] {
        let device = used_device();
        let mut expected = device.snapshot();
        device.edit(EASY_SAVE, |save| save[field] = value.clone());
        let mut tab = device.open(EASY);
        assert_eq!((tab.position(), tab.notices()), (2, vec![]), "{field}");
        assert_eq!(device.snapshot(), expected);

        let link = EASY.replace('?', ":");
        expected.retain(|key, _| !key.ends_with(&link));
        for entry in ["game", "save"] {
            device.edit(&[entry, &link].concat(), |save| save[field] = value.clone());
        }
        let mut tab = device.open(EASY);
        assert_eq!(tab.notices(), [Notice::DamagedSave], "{field}");
        assert_eq!(tab.game().history().steps(), []);
        assert_eq!(device.snapshot(), expected);
    }
}

#[test]
fn any_one_entry_may_be_spoilt_without_harm_to_the_rest() {
    let whole = used_device().snapshot();
    for (key, value) in &whole {
        let cuts = (0..value.len()).step_by(7).map(|end| &value[..end]);
        for spoilt in cuts.chain(["null", "[]", "{}", "7", "\"text\""]) {
            let device = Device::holding(whole.clone());
            device
                .entries
                .borrow_mut()
                .insert(key.clone(), spoilt.into());
            let last = device.saved().resume_candidate(today()).unwrap();
            let mut tab = device.open(&last.query());
            let kept = tab.session.saved().games().len() + tab.reports().len();
            let is_counted = key.contains(":r:");
            assert_eq!(kept, 6 - usize::from(is_counted), "{key} = {spoilt}");
            assert!(Backup::read(tab.export().as_bytes()).is_ok(), "{key}");
            for (other, value) in whole.iter().filter(|it| it.0 != key) {
                assert_eq!(device.snapshot().get(other), Some(value));
            }
        }
    }
}

#[test]
fn data_from_a_newer_format_is_left_untouched() {
    let mut newer = used_device().snapshot();
    for value in newer.values_mut() {
        *value = match value.strip_prefix("1,") {
            Some(rest) => format!("2,{rest}"),
            None => value.replace("\"version\":1", "\"version\":2"),
        };
    }
    let device = Device::holding(newer.clone());
    let mut tab = device.open(EASY);
    assert_eq!(tab.notices(), [Notice::NewerSave]);
    tab.win();
    tab.go(TEN);
    tab.play("0-3");
    let saved = tab.session.saved();
    saved.change_settings(&|it: &mut Settings| it.show_clock = false, 2);
    assert!(!saved.settings().show_clock);
    for (key, value) in &newer {
        assert_eq!(device.snapshot().get(key), Some(value));
    }
}

#[test]
fn with_storage_full_play_goes_on_and_is_saved_once_there_is_room() {
    let mut tab = open(EASY);
    tab.follow_route(1);
    tab.device.is_full.set(true);
    tab.follow_route(1);
    assert_eq!(tab.notices(), [Notice::CannotSave]);
    tab.go(CLASSIC);
    tab.follow_route(1);
    tab.go(EASY);
    assert_eq!(tab.game().history().position(), 2);
    assert_eq!(tab.notices(), []);

    tab.device.is_full.set(false);
    tab.follow_route(1);
    assert_eq!(tab.device.open(CLASSIC).game().history().position(), 1);
}

#[test]
fn the_latest_unfinished_games_outlast_any_number_of_looks_and_wins() {
    let link = |number: usize| format!("?board=1955{}", "2".repeat(number));
    let mut tab = open(CLASSIC);
    tab.follow_route(1);
    for number in 1..=KEPT_GAMES + 2 {
        tab.go(&link(number));
        tab.play("0-1");
    }
    for number in 0..2 * KEPT_GAMES {
        tab.go(&format!("?board=37{}", "0".repeat(number)));
        tab.play("0-1");
        tab.go(&format!("?board=46{}", "0".repeat(number)));
        tab.act(Input::Choose(0));
    }
    let saved = tab.device.saved();
    let is_kept = |query: &str| saved.game(&puzzle(query)).is_some();
    assert!(is_kept(CLASSIC));
    assert!(!is_kept(&link(2)));
    assert!((3..=KEPT_GAMES + 2).all(|number| is_kept(&link(number))));
}

#[test]
fn games_opened_each_in_a_page_of_its_own_do_not_pile_up() {
    let device = Device::default();
    for number in 0..3 * KEPT_GAMES {
        let link = format!("?board=1955{}", "2".repeat(number));
        device.open(&link).play("0-1");
    }
    assert_eq!(device.saved().game_count(), KEPT_GAMES + 1);
}

#[test]
fn a_position_from_the_guide_does_not_take_the_place_of_the_players_game() {
    let mut tab = open(EASY);
    tab.follow_route(1);
    tab.go("?board=1955&mode=example");
    tab.play("0-1");
    assert_eq!(
        tab.device.saved().resume_candidate(today()),
        Some(puzzle(EASY))
    );
}
