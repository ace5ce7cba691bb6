//! The release before lineage: its backups, and a tab that still runs it.

use number_match::{play::Input, puzzle::Step, saves::backup::Merged};
use serde_json::Value;

use crate::{
    merging::{offered, swap, two_devices},
    tab::{EASY, RUN, Tab, open},
};

/// The bit of a win's signals which says that it is a first attempt for good.
const SETTLED: u32 = 1 << 15;
const SIGNALS_FIELD: usize = 15;

fn unsettled(line: &str) -> String {
    let mut fields: Vec<String> = line.split(',').map(str::to_owned).collect();
    if let Ok(signals) = u32::from_str_radix(&fields[SIGNALS_FIELD], 36) {
        let digit = |value| char::from_digit(value, 36).unwrap();
        let signals = signals & !SETTLED;
        fields[SIGNALS_FIELD] = match signals / 36 {
            0 => digit(signals).into(),
            high => String::from_iter([digit(high), digit(signals % 36)]),
        };
    }
    fields.join(",")
}

/// A backup as that release would have made it.
pub fn without_lineage(file: &str) -> String {
    let mut file: Value = serde_json::from_str(file).unwrap();
    for list in ["games", "moreGames"] {
        for game in file[list].as_array_mut().unwrap() {
            game.as_object_mut().unwrap().remove("lineage");
        }
    }
    for result in file["results"].as_array_mut().unwrap() {
        *result = unsettled(result.as_str().unwrap()).into();
    }
    file.to_string()
}

impl Tab {
    /// Plays as a tab of that release does, which writes no lineage and settles no result.
    pub fn in_previous_release(&mut self, play: impl FnOnce(&mut Tab)) {
        let before = self.device.snapshot();
        play(self);
        let mut entries = self.device.snapshot();
        entries.retain(|key, _| !key.contains(":lineage:"));
        for (key, value) in &mut entries {
            if key.contains(":r:") && before.get(key) != Some(value) {
                *value = unsettled(value);
            }
        }
        entries.extend(before.into_iter().filter(|it| it.0.contains(":lineage:")));
        self.device.entries.replace(entries);
        self.reload();
    }

    fn export_in_previous_release(&self) -> String {
        without_lineage(&self.export())
    }

    pub fn restart_on_another_line(&mut self) {
        self.act(Input::Restart);
        for _ in 0..3 {
            self.step(Step::Pair(*self.pairs().last().unwrap()));
        }
    }
}

#[test]
fn its_backup_changes_nothing_once_the_game_has_gone_on_from_there() {
    let mut tab = open(EASY);
    tab.in_previous_release(|tab| tab.follow_route(9));
    let file = tab.export_in_previous_release();
    tab.restart_on_another_line();
    let before = tab.device.snapshot();
    tab.import(&file);
    assert_eq!(tab.device.snapshot(), before);
}

#[test]
fn what_its_tab_plays_descends_from_what_was_there() {
    let mut tab = open(EASY);
    tab.follow_route(9);
    let file = tab.export();
    tab.in_previous_release(Tab::restart_on_another_line);
    assert!(!tab.import_with_summary(&file).has_changed());
    assert_eq!((tab.position(), offered(&tab)), (3, vec![]));
}

#[test]
fn a_line_that_was_left_under_it_is_offered_but_does_not_come_back() {
    let mut tab = open(EASY);
    tab.in_previous_release(|tab| tab.follow_route(9));
    let file = tab.export_in_previous_release();
    tab.in_previous_release(Tab::restart_on_another_line);
    assert_eq!(tab.import(&file).merged, Merged::default());
    assert_eq!((tab.position(), offered(&tab)), (3, vec![9]));
}

#[test]
fn its_backup_of_a_won_stage_or_a_lost_run_changes_nothing() {
    let mut tab = open(RUN);
    let mut files = Vec::new();
    tab.in_previous_release(|tab| {
        tab.follow_route(3);
        files.push(tab.export_in_previous_release());
        tab.win();
        tab.session.next_stage(tab.device.now());
        tab.lose();
        files.push(tab.export_in_previous_release());
        tab.act(Input::PlayAgain);
        tab.follow_route(1);
    });
    for file in files {
        assert!(!tab.import_with_summary(&file).has_changed());
        assert_eq!((tab.game().run().stage, tab.position()), (1, 1));
    }
}

#[test]
fn a_game_that_was_carried_on_under_it_stands() {
    let [mut a, mut b] = two_devices(EASY);
    a.in_previous_release(|tab| tab.follow_route(2));
    b.import(&a.export_in_previous_release());
    b.in_previous_release(|tab| tab.follow_route(9));
    a.device.wait(3600);
    a.follow_route(1);
    swap(&mut a, &mut b);
    for tab in [a, b] {
        assert_eq!((tab.position(), offered(&tab)), (11, vec![]));
    }
}

#[test]
fn a_first_win_of_its_making_stays_one() {
    let [mut a, mut b] = two_devices(EASY);
    a.in_previous_release(|tab| tab.follow_route(1));
    b.in_previous_release(Tab::win);
    let files = [&a, &b].map(Tab::export_in_previous_release);
    for (mut tab, file) in [(a, &files[1]), (b, &files[0])] {
        tab.import(file);
        assert!(tab.summary().total().best_ms.is_some());
    }
}
