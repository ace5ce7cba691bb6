//! A save holds any puzzle of any mode, and is checked when it is loaded.

use number_match::{
    link::{Dealing, Puzzle, Source},
    modes::{self, Mode},
    play::Input,
    puzzle::{Board, COLUMNS, Dealer, Difficulty, Seed, Size},
    saves::{Notice, Save, Unreadable},
};
use serde_json::{Value, json};

use crate::tab::{Device, EASY, EASY_SAVE, open, today};

fn puzzles(mode: &'static Mode) -> Vec<Puzzle> {
    let seed = Seed::new("mañana").unwrap();
    // Where rows go, its empty first row does so before play.
    let board = Board::from_digits("000000000195528", COLUMNS).unwrap();
    let typed = |adds| Source::Typed {
        board: board.clone(),
        adds,
    };
    let mut sources = vec![
        Source::Fixed,
        Source::Seeded(seed.clone()),
        typed(None),
        typed(Some(2)),
    ];
    sources.push(Source::Numbered { number: 7, board });
    for dealer in [Dealer::First, Dealer::Second] {
        let (seed, size, difficulty) = (seed.clone(), Size::Rows6, Difficulty::Easy);
        sources.push(Source::Dealt(Dealing {
            seed,
            size,
            difficulty,
            dealer,
        }));
        sources.push(Source::Daily(today(), dealer));
    }
    let puzzles = sources.into_iter().map(|source| Puzzle::new(mode, source));
    puzzles.flatten().collect()
}

#[test]
fn every_puzzle_of_every_mode_is_saved_resumed_and_backed_up() {
    for mode in modes::ALL {
        let puzzles = puzzles(mode);
        assert!(!puzzles.is_empty(), "{}", mode.code);
        for puzzle in puzzles {
            let mut tab = Device::default().open_puzzle(puzzle.clone());
            tab.play_any_pair();
            assert_eq!(
                tab.device.saved().resume_candidate(today()).as_ref(),
                puzzle.mode().offers.resume.then_some(&puzzle)
            );
            assert_eq!(tab.device.open_puzzle(puzzle.clone()).game(), tab.game());
            let mut elsewhere = open(EASY);
            elsewhere.import(&tab.export());
            assert_eq!(
                &elsewhere.session.data().game(&puzzle).unwrap().1,
                tab.game()
            );
        }
    }
}

#[test]
fn a_save_of_an_unknown_mode_is_left_alone() {
    let mut tab = open(EASY);
    tab.follow_route(1);
    tab.device
        .edit(EASY_SAVE, |save| save["mode"] = json!("hexagons"));
    let stored = tab.device.read(EASY_SAVE);
    let mut tab = tab.device.open(EASY);
    assert_eq!(tab.notices(), [Notice::NewerSave]);
    tab.win();
    tab.leave_games(0..25);
    assert_eq!(tab.device.read(EASY_SAVE), stored);
    assert!(!tab.session.flush(tab.device.now()));
}

#[test]
fn what_no_play_leads_to_is_damaged() {
    let mut tab = open(EASY);
    tab.win();
    tab.act(Input::PlayAgain);
    let mut sound: Value = serde_json::from_str(&tab.device.read(EASY_SAVE).unwrap()).unwrap();
    (sound["run"], sound["dealer"]) = (Value::Null, Value::Null);
    let restore = |save: &Value| Save::from_json(&save.to_string())?.restore();
    assert!(restore(&sound).is_ok());
    for (pointer, value) in [
        ("/best/route", json!("0-1")),
        ("/best/attempt/id", json!("../x")),
        ("/best/timeline/pace", json!(vec![0; 99])),
        ("/timeline/hintedAt", json!([u32::MAX])),
        ("/timeline/beganOn", json!("2026-02-30")),
        ("/run", json!({"stage": 2, "banked": 0, "wasHelped": false})),
        ("/dealer", json!(0)),
    ] {
        let mut save = sound.clone();
        *save.pointer_mut(pointer).unwrap() = value;
        assert_eq!(restore(&save), Err(Unreadable::Damaged), "{pointer}");
    }
}
