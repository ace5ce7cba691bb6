//! What players have stored. Every later release must pass these tests on these very files.

use number_match::{modes::records, play::Input, progress::Summary, saves::backup::Backup};

use crate::tab::{CLASSIC, Device, EASY, TEN, open, puzzle, today};

pub const BACKUP: &str = include_str!("../data/format-1/backup.json");
const STORAGE: &str = include_str!("../data/format-1/storage.json");
const UNFINISHED: &str = "?seed=ma%C3%B1ana&size=9x6&difficulty=hard";

fn assert_is_whole(device: &Device) {
    // Each game's position, all its steps, and its hints.
    for (query, expected) in [
        (EASY, (18, 18, 0)),
        (UNFINISHED, (3, 4, 1)),
        ("?daily=2026-12-25", (36, 36, 0)),
        (TEN, (3, 3, 0)),
        (CLASSIC, (0, 7, 0)),
        ("?board=5512", (2, 2, 0)),
        ("?board=19046&mode=classic", (1, 1, 0)),
    ] {
        let mut tab = device.open(query);
        let history = tab.game().history();
        let found = (
            history.position(),
            history.steps().len(),
            tab.attempt().hints,
        );
        assert_eq!(found, expected, "{query}");
        assert_eq!(tab.notices(), []);
    }
    let mut restarted = device.open(CLASSIC);
    restarted.act(Input::Redo);
    assert_eq!(
        (restarted.seconds(), restarted.attempt().replay),
        (40, false)
    );

    let saved = device.saved();
    let settings = saved.settings();
    assert_eq!([settings.theme, settings.language], ["dark", "de"]);
    assert!(settings.tint_families && !settings.turn_board);
    assert_eq!(saved.best_score(), 300);

    let summary = Summary::of(records::all(), &saved.reports(), today());
    assert_eq!((summary.total().started, summary.total().won), (5, 3));
    let easy = summary.group("match", "9x4", "easy").unwrap();
    assert_eq!(easy.best_ms.unwrap() / 1000, 62);
    assert_eq!(summary.streak.current, 1);
}

#[test]
fn storage_of_format_1_opens_whole() {
    let device = Device::holding(serde_json::from_str(STORAGE).unwrap());
    assert_eq!(
        device.saved().resume_candidate(today()),
        Some(puzzle(UNFINISHED))
    );
    assert_is_whole(&device);
}

#[test]
fn a_backup_of_format_1_imports_whole() {
    let mut tab = open(EASY);
    let backup = Backup::read(BACKUP.as_bytes()).unwrap();
    tab.session.import(&backup, tab.device.now());
    assert_is_whole(&tab.device);
}
