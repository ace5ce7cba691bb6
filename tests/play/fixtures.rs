//! What players have stored. Every later release must pass these tests on these very files.

use number_match::{
    modes::records,
    play::Input,
    progress::Summary,
    saves::{Best, backup::Backup},
};

use crate::tab::{CLASSIC, Device, EASY, RUN, TEN, open, puzzle, today};

pub const BACKUP: &str = include_str!("../data/format-1/backup.json");
const STORAGE: &str = include_str!("../data/format-1/storage.json");
const EXTENDED_BACKUP: &str = include_str!("../data/format-1-extended/backup.json");
const EXTENDED_STORAGE: &str = include_str!("../data/format-1-extended/storage.json");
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

fn assert_has_the_extensions(device: &Device) {
    let saved = device.saved();
    for (query, position) in [
        (EASY, 2),
        ("?seed=a&size=9x4&difficulty=easy&v=2", 1),
        (RUN, 2),
        ("?board=195528&mode=stages&adds=2", 1),
        ("?study=7", 1),
        ("?mode=study&seed=a", 1),
        ("?board=1955&mode=study", 2),
    ] {
        let game = saved.game_at(query).expect(query);
        assert_eq!(game.history().position(), position, "{query}");
    }
    let replay = saved.game_at(EASY).unwrap();
    assert_eq!((replay.hints(), replay.timeline().pace.len()), (1, 3));
    assert_eq!(replay.best_finish().unwrap().route.0.len(), 18);
    let run = saved.game_at(RUN).unwrap().run();
    assert_eq!((run.stage, run.banked), (3, 640));

    let bests = [Best::Stage, Best::StudyStreak].map(|best| saved.best(best));
    assert_eq!((bests, saved.study_streak()), ([3, 5], 2));
    assert!(saved.mistakes()[0].is_solved);
    assert!(saved.settings().sound && !saved.settings().vibration);
}

#[test]
fn the_extensions_of_format_1_open_and_import_whole() {
    let device = Device::holding(serde_json::from_str(EXTENDED_STORAGE).unwrap());
    assert_has_the_extensions(&device);
    assert_eq!(device.saved().draft().unwrap().text, "4.7");

    let mut tab = open(EASY);
    tab.import(EXTENDED_BACKUP);
    assert_has_the_extensions(&tab.device);
}
