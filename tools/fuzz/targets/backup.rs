//! Any file is refused, or merges once and for all into data that adds up and exports.
#![no_main]

#[allow(dead_code, reason = "the session tests use the rest")]
#[path = "../../../tests/play/tab.rs"]
mod tab;

use number_match::{
    modes::records,
    progress::{Rewards, Summary},
    saves::backup::Backup,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(backup) = Backup::read(bytes) else {
        return;
    };
    let mut tab = tab::open(tab::TEN);
    tab.session.import(&backup, tab.device.now());
    let once = tab.device.snapshot();
    let again = tab.session.import_with_report(&backup, tab.device.now());
    assert_eq!(tab.device.snapshot(), once);
    assert_eq!((again.merged.results, again.changed_settings), (0, 0));

    let reports = tab.reports();
    let summary = Summary::of(records::all(), &reports, tab::today());
    assert!(summary.total().won <= summary.total().started);
    for report in &reports {
        Rewards::of(records::all(), &reports, &report.id);
    }
    assert!(Backup::read(tab.export().as_bytes()).is_ok());
});
