//! Any file is refused, or merges once and for all into a library that adds up and exports.
#![no_main]

#[allow(dead_code, reason = "the session tests use the rest")]
#[path = "../../tests/session/tab.rs"]
mod tab;

use number_match::{
    progress::{Rewards, Summary},
    session::{
        backup::{Backup, export},
        games,
    },
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(backup) = Backup::read(bytes) else {
        return;
    };
    let mut tab = tab::open(tab::TEN);
    tab.desk.import(&backup, tab.device.now());
    let once = tab.device.snapshot();
    tab.desk.import(&backup, tab.device.now());
    assert_eq!(tab.device.snapshot(), once);

    let reports = tab.reports();
    let summary = Summary::of(games::ALL, &reports, tab::today());
    assert!(summary.total().won <= summary.total().started);
    for report in &reports {
        Rewards::of(games::ALL, &reports, &report.id);
    }
    assert!(Backup::read(export(tab.desk.library()).as_bytes()).is_ok());
});
