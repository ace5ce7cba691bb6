//! A tab that still runs the first release shares the storage.

use number_match::{
    play::Input,
    progress::Report,
    puzzle::solve::Ask,
    saves::{NAMESPACE, Settings},
};
use serde_json::{Value, json};

use crate::tab::{Device, EASY, EASY_SAVE, open, small_board};

const SAVE_FIELDS: &str =
    "version mode seed difficulty sizeRows cells steps position attempt shelved savedAt";
const SETTINGS_FIELDS: &str =
    "version theme language showClock showPairs tintFamilies turnBoard changedAt";

fn rewrite(device: &Device, name: &str, known: &str, change: impl FnOnce(&mut Value)) {
    device.edit(name, |value| {
        let is_known = |field: &String, _: &mut Value| known.split(' ').any(|it| it == field);
        value.as_object_mut().unwrap().retain(is_known);
        change(value);
    });
}

#[test]
fn what_it_cannot_play_is_kept_where_it_does_not_look() {
    for query in [
        &format!("{EASY}&v=2"),
        "?mode=stages&seed=a",
        "?board=1955&mode=study",
    ] {
        let mut tab = open(query);
        tab.play_any_pair();
        assert!(
            tab.device
                .snapshot()
                .keys()
                .all(|key| !key.contains(":game:"))
        );
        let file: Value = serde_json::from_str(&tab.export()).unwrap();
        assert_eq!(file["games"], json!([]));
    }
}

#[test]
fn a_save_that_it_rewrites_keeps_its_timeline_hints_and_best_win() {
    let mut tab = open(EASY);
    tab.ask(Ask::Hint);
    tab.win();
    tab.act(Input::PlayAgain);
    tab.follow_route(2);
    rewrite(&tab.device, EASY_SAVE, SAVE_FIELDS, |_| {});
    assert_eq!(tab.device.open(EASY).game(), tab.game());

    rewrite(&tab.device, EASY_SAVE, SAVE_FIELDS, |save| {
        (save["steps"], save["position"]) = (json!(""), json!(0));
        save["attempt"]["id"] = json!("restarted0");
    });
    let restarted = tab.device.open(EASY);
    assert_eq!((restarted.position(), restarted.game().hints()), (0, 1));
    assert_eq!(restarted.game().best_finish(), tab.game().best_finish());
}

#[test]
fn the_games_that_it_prunes_are_still_there() {
    let mut tab = open(EASY);
    tab.leave_games(0..30);
    for number in 0..10 {
        let key = format!("{NAMESPACE}game:{}", &small_board(number)[1..]);
        tab.device.entries.borrow_mut().remove(&key).unwrap();
    }
    assert_eq!(tab.device.saved().games().len(), 30);
    assert_eq!(tab.device.open(&small_board(0)).position(), 1);
}

#[test]
fn settings_that_it_rewrites_keep_the_fields_that_it_does_not_know() {
    let device = Device::default();
    let mut saved = device.saved();
    saved.change_settings(
        &|it: &mut Settings| (it.sound, it.show_pairs) = (true, true),
        1,
    );
    rewrite(&device, "settings", SETTINGS_FIELDS, |it| {
        it["showPairs"] = json!(false)
    });
    assert!(saved.settings().sound && !saved.settings().show_pairs);
}

#[test]
fn its_result_of_a_mere_selection_is_known_for_one_in_a_merge() {
    let (mut tapped, mut won) = (open(EASY), Device::numbered(1).open(EASY));
    tapped.act(Input::Choose(0));
    let report = Report {
        rows: 4,
        ..tapped.reports().remove(0)
    };
    (tapped.device).write(&format!("r:{}", report.id), &report.to_line());
    won.win();
    let (from_tapped, from_won) = (tapped.export(), won.export());
    for (tab, file) in [(&mut tapped, from_won), (&mut won, from_tapped)] {
        tab.import(&file);
        assert_eq!(tab.reports().iter().filter(|it| it.is_untried()).count(), 1);
    }
}
