use number_match::saves::{
    Settings,
    backup::{Backup, BackupError, Entry, MAX_BYTES, Merged, export},
};
use serde_json::{Value, json};

use crate::{
    fixtures::BACKUP,
    tab::{CLASSIC, Device, EASY, Entries, Tab, open},
};

fn import(tab: &mut Tab, bytes: &[u8]) -> Merged {
    let backup = Backup::read(bytes).unwrap();
    tab.session.import(&backup, tab.device.now())
}

fn stored_by(bytes: &[u8]) -> Entries {
    let mut tab = open(EASY);
    import(&mut tab, bytes);
    tab.device.snapshot()
}

fn edited(change: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(BACKUP).unwrap();
    change(&mut file);
    file.to_string()
}

#[test]
fn an_export_restores_everything_and_a_second_import_changes_nothing() {
    let mut from = open(CLASSIC);
    from.win();
    from.go(EASY);
    from.follow_route(3);
    let saved = from.session.saved();
    saved.change_settings(&|it: &mut Settings| it.theme = "dark".into(), 5);
    let file = export(saved);

    let mut to = open(EASY);
    let (games, results) = (2, 2);
    assert_eq!(import(&mut to, file.as_bytes()), Merged { games, results });
    assert_eq!(to.digits(), from.digits());
    assert_eq!(to.device.snapshot(), from.device.snapshot());
    assert_eq!(import(&mut to, file.as_bytes()), Merged::default());
    assert_eq!(to.device.snapshot(), from.device.snapshot());
}

#[test]
fn an_old_backup_takes_back_neither_a_later_step_nor_a_win() {
    let mut tab = open(EASY);
    tab.follow_route(1);
    let old = export(tab.session.saved());
    tab.win();
    assert_eq!(import(&mut tab, old.as_bytes()), Merged::default());
    assert!(tab.game().is_won());
    assert_eq!(tab.wins(), 1);
}

#[test]
fn results_from_two_devices_add_up() {
    let (mut here, elsewhere) = (open(EASY), Device::default());
    elsewhere.wait(1);
    elsewhere.open(CLASSIC).win();
    here.win();
    import(&mut here, export(&elsewhere.saved()).as_bytes());
    assert_eq!(here.wins(), 2);
}

#[test]
fn a_file_saved_again_by_an_editor_imports_the_same() {
    let value: Value = serde_json::from_str(BACKUP).unwrap();
    let windows = format!("\u{feff}{value:#}\n").replace('\n', "\r\n");
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = stored_by(BACKUP.as_bytes());
    assert_eq!(stored_by(windows.as_bytes()), expected);
    assert_eq!(stored_by(&utf16), expected);
}

#[test]
fn a_file_cut_off_anywhere_is_refused_as_truncated() {
    for end in 0..BACKUP.trim_end().len() {
        let cause = Backup::read(&BACKUP.as_bytes()[..end]).err();
        assert_eq!(cause, Some(BackupError::Truncated), "cut at {end}");
    }
}

#[test]
fn any_other_bad_file_is_refused_with_its_cause() {
    use BackupError::{Damaged, Foreign, Newer, TooLarge};
    for (file, cause) in [
        (r#"{"version":1,"name":"a list"}"#.into(), Foreign),
        ("<html>".into(), Foreign),
        ("[1, 2]".into(), Foreign),
        (edited(|it| it["version"] = json!(2)), Newer),
        (edited(|it| it["games"][0]["version"] = json!(2)), Newer),
        (edited(|it| it["results"][0] = json!("a 2,later")), Newer),
        (edited(|it| it["games"][0]["steps"] = json!("0-0")), Damaged),
        (edited(|it| it["results"][0] = json!("<b> 1,")), Damaged),
        (edited(|it| it["bestScore"] = json!(400)), Damaged),
        (BACKUP.to_owned() + &" ".repeat(MAX_BYTES), TooLarge),
    ] {
        assert_eq!(Backup::read(file.as_bytes()).err(), Some(cause));
    }
}

#[test]
fn a_refusal_names_the_entry() {
    for (pointer, value, entry) in [
        ("/games/2/steps", json!("0-0"), Entry::Game(3)),
        ("/games/1/position", json!("far"), Entry::Game(2)),
        ("/games/0/mode", json!("hexagons"), Entry::Game(1)),
        ("/results/1", json!(7), Entry::Result(2)),
        ("/settings/showClock", json!("yes"), Entry::Settings),
        ("/bestScore", json!(400), Entry::Bests),
    ] {
        let file = edited(|it| *it.pointer_mut(pointer).unwrap() = value);
        let refusal = Backup::check(file.as_bytes(), &str::to_owned).err();
        assert_eq!(refusal.unwrap().entry, Some(entry));
    }
}

#[test]
fn a_seed_is_normalised_as_in_a_link() {
    let file = BACKUP.replace("mañana", " MAN\u{303}ANA");
    let fold = |seed: &str| seed.to_lowercase().replace("n\u{303}", "ñ");
    let mut tab = open(EASY);
    let backup = Backup::check(file.as_bytes(), &fold).unwrap();
    tab.session.import(&backup, tab.device.now());
    assert_eq!(tab.device.snapshot(), stored_by(BACKUP.as_bytes()));
}

#[test]
fn an_export_imports_whatever_the_storage_holds() {
    let mut tab = open("?seed=a%EF%BF%BD");
    tab.follow_route(1);
    let best = |score: u32| json!({"version": 1, "score": score}).to_string();
    tab.device.write("best-score", &best(900));
    tab.device.write("best:<b>", &best(1));
    for number in 0..150 {
        tab.device.write(&format!("best:{number}"), &best(1));
    }
    let mut elsewhere = open(EASY);
    assert_eq!(elsewhere.import(&tab.export()).merged.games, 1);
    assert_eq!(
        [tab, elsewhere].map(|it| it.session.data().best_score()),
        [0, 0]
    );
}
