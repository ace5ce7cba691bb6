//! What players have stored since saves have a lineage. Like those in `fixtures.rs`, these files
//! never change.

use number_match::game::Help;

use crate::{
    merging::offered,
    tab::{CLASSIC, Device, EASY, RUN, open},
};

const BACKUP: &str = include_str!("../data/format-1-lineage/backup.json");
const STORAGE: &str = include_str!("../data/format-1-lineage/storage.json");

#[test]
fn lineages_and_other_finishes_open_and_import_whole() {
    let mut imported = open(EASY);
    imported.import(BACKUP);
    for device in [
        Device::holding(serde_json::from_str(STORAGE).unwrap()),
        imported.device,
    ] {
        let mut classic = device.open(CLASSIC);
        assert_eq!((classic.position(), offered(&classic)), (1, vec![2]));
        assert_eq!(device.open(EASY).game().stars(), Some(3));
        assert_eq!(device.open(RUN).game().help_taken(), Some(Help::Undo));
        let total = classic.summary().total().clone();
        assert_eq!((total.won, total.best_ms), (1, Some(23_395)));

        // A lineage that no longer matched its save would be stored anew.
        let before = device.snapshot();
        classic.session.set_paused(true, device.now());
        classic.session.export(device.now());
        assert!(!classic.import_with_summary(BACKUP).has_changed());
        let lineages = before.iter().filter(|it| it.0.contains(":lineage:"));
        for (key, value) in lineages {
            assert_eq!(device.snapshot().get(key), Some(value));
        }
    }
}
