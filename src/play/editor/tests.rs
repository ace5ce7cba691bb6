use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::{Editor, Key, LinkReader, News, Obstacle, Picture};
use crate::{
    game::Now,
    layout::cursor::Direction,
    link::Puzzle,
    modes,
    picture::{Area, Cell, Reading, Refusal},
    play::{Input, Session},
    progress::Date,
    puzzle::{Digit, MAX_CELLS, board_text::Fault, solve::Ask, stages::Proof},
    saves::{Draft, MAX_DRAFT_BYTES, SavedData, Storage},
};

#[derive(Clone, Default)]
struct Device(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), value.into());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys_starting_with(&self, prefix: &str) -> Vec<String> {
        let entries = self.0.borrow();
        entries
            .keys()
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }
}

const DRAFT_KEY: &str = "number-match:draft";
const CLASSIC: &str = "?mode=classic";

impl Device {
    fn saved(&self) -> SavedData {
        SavedData::new(Box::new(self.clone()))
    }

    fn session(&self, query: &str) -> Session {
        let puzzle: Puzzle = links().puzzle_in(query).unwrap();
        Session::new(self.saved(), puzzle, now())
    }

    fn editor_over(&self, query: &str) -> Editor {
        Editor::open(&self.session(query), links())
    }

    fn reloaded(&self, editor: &Editor) -> Editor {
        editor.keep(&mut self.saved());
        self.editor_over(CLASSIC)
    }
}

fn links() -> LinkReader {
    LinkReader {
        today: now().today,
        fold: str::to_owned,
    }
}

fn now() -> Now {
    Now {
        steady_ms: 0,
        unix_ms: 1_798_200_000_000,
        today: Date::parse("2026-12-25").unwrap(),
        entropy: 1,
    }
}

fn empty() -> Editor {
    Device::default().editor_over(CLASSIC)
}

/// `0` is the gap key, `<` erases, and `[` and `]` move the end.
fn type_in(editor: &mut Editor, keys: &str) {
    for key in keys.bytes() {
        editor.press(match key {
            b'<' => Key::Erase,
            b'[' => Key::EndEarlier,
            b']' => Key::EndLater,
            digit => Key::Write(Digit::new(digit - b'0')),
        });
    }
}

fn typed(keys: &str) -> Editor {
    let mut editor = empty();
    type_in(&mut editor, keys);
    editor
}

fn reading(digits: &str, unsure: &[usize]) -> Reading {
    let cell = |(index, digit): (usize, u8)| Cell {
        digit: digit - b'0',
        confidence: if unsure.contains(&index) { 50 } else { 100 },
    };
    Reading {
        cells: digits.bytes().enumerate().map(cell).collect(),
        is_end_unsure: false,
        is_cut_above: false,
        is_cut_below: false,
        area: Area {
            left: 0.0,
            top: 0.0,
            width: 1.0,
            height: 1.0,
        },
    }
}

fn read(editor: &mut Editor, reading: Reading, adds_rows: bool) {
    editor.begin_reading();
    editor.end_reading(Ok(reading), adds_rows);
}

fn query(editor: &mut Editor) -> String {
    editor.submit().unwrap().query()
}

fn unsure(editor: &Editor) -> Vec<usize> {
    editor.grid().unsure().collect()
}

#[test]
fn typing_moves_on_by_itself_and_the_rules_are_those_of_stages() {
    let mut editor = typed("1209000005500");
    assert_eq!(
        query(&mut editor),
        "?board=1209000005500&mode=stages&adds=5"
    );
    editor.choose_adds(2);
    assert_eq!(
        query(&mut editor),
        "?board=1209000005500&mode=stages&adds=2"
    );
    editor.choose_mode(&modes::OWN_CLASSIC);
    assert_eq!(query(&mut editor), "?board=1209000005500&mode=classic");
}

#[test]
fn keys_erase_and_move_the_end() {
    for (keys, digits) in [
        ("123<4", "124"),
        ("1<<2", "2"),
        ("12]]", "1200"),
        ("1200[", "120"),
        ("120[[", "12"),
        ("12]3", "1203"),
    ] {
        assert_eq!(typed(keys).grid().digits(), digits, "{keys}");
    }
    assert_eq!(typed("12[").news(), News::Blocked(Obstacle::DigitAtEnd));
}

#[test]
fn a_cell_is_mended_in_place_and_one_past_the_end_brings_gaps() {
    let mut editor = typed("1234");
    editor.press(Key::Point(2));
    type_in(&mut editor, "<<");
    assert_eq!(editor.grid().digits(), "1004");
    editor.press(Key::Steer(Direction::Down));
    type_in(&mut editor, "7");
    assert_eq!(editor.grid().digits(), "10040000007");
    editor.press(Key::RowAbove);
    type_in(&mut editor, "5");
    assert_eq!(editor.grid().digits(), "50000000010040000007");
}

#[test]
fn there_is_always_a_place_to_type_until_the_board_is_full() {
    assert_eq!(typed(&"1".repeat(36)).grid().places(), 45);
    let mut editor = typed(&"1".repeat(MAX_CELLS));
    for key in [Key::Write(None), Key::EndLater, Key::RowAbove] {
        editor.press(key);
        assert_eq!(editor.news(), News::Blocked(Obstacle::Full));
        assert_eq!(editor.grid().cells.len(), MAX_CELLS);
    }
}

#[test]
fn a_board_without_a_digit_is_not_solved() {
    for mut editor in [empty(), typed("00")] {
        assert_eq!(editor.submit(), None);
        assert_eq!(editor.news(), News::Blocked(Obstacle::Empty));
    }
}

#[test]
fn mending_an_unsure_cell_leads_to_the_next() {
    let mut editor = empty();
    read(&mut editor, reading("123456789", &[1, 4, 7]), false);
    assert_eq!(editor.grid().cursor, 1);
    editor.press(Key::Point(4));
    type_in(&mut editor, "50");
    assert_eq!(editor.grid().digits(), "123456709");
    assert_eq!((unsure(&editor), editor.grid().cursor), (vec![1], 1));
}

#[test]
fn a_picture_brings_the_rules_of_stages_unless_others_were_chosen() {
    let mut editor = Device::default().editor_over("?board=55&mode=classic");
    assert_eq!(query(&mut editor), "?board=55&mode=classic");
    read(&mut editor, reading("19", &[]), false);
    assert_eq!(query(&mut editor), "?board=19&mode=stages&adds=5");
    editor.choose_mode(&modes::OWN);
    let mut editor = Device::default().reloaded(&editor);
    read(&mut editor, reading("28", &[]), false);
    assert_eq!(query(&mut editor), "?board=28");
}

#[test]
fn a_refused_picture_or_text_takes_no_cell_away() {
    let mut editor = typed("19");
    editor.begin_reading();
    assert_eq!(
        (editor.submit(), editor.news()),
        (None, News::ReadingPicture)
    );
    editor.end_reading(Err(Refusal::Sudoku), false);
    assert_eq!(editor.picture(), Some(Picture::Refused(Refusal::Sudoku)));
    editor.set_text("1 10");
    assert_eq!(editor.submit(), None);
    assert!(matches!(editor.news(), News::BadText(Fault::Number { .. })));
    editor.set_text("");
    assert_eq!(editor.grid().digits(), "19");
}

#[test]
fn undo_takes_back_keys_pictures_and_clearing() {
    let mut editor = typed("19");
    read(&mut editor, reading("55", &[]), false);
    editor.clear();
    for digits in ["55", "19", "1", ""] {
        editor.undo();
        assert_eq!(editor.grid().digits(), digits);
    }
    editor.undo();
    assert_eq!(editor.news(), News::Blocked(Obstacle::NothingToUndo));
}

#[test]
fn a_late_answer_does_not_replace_what_was_pasted_since() {
    let mut editor = empty();
    editor.begin_reading();
    editor.set_text("19");
    editor.end_reading(Ok(reading("55", &[])), false);
    assert_eq!(editor.grid().digits(), "19");
}

#[test]
fn text_fills_the_grid_and_a_key_goes_on_from_it() {
    let mut editor = empty();
    editor.set_text("Title\n4.7");
    editor.press(Key::Point(1));
    assert_eq!(
        editor.news(),
        News::Text {
            skipped_lines: vec![1]
        }
    );
    type_in(&mut editor, "2");
    assert_eq!((editor.text(), &*editor.grid().digits()), ("", "427"));
}

#[test]
fn a_link_brings_its_rules_once_and_one_without_a_board_its_puzzle() {
    let mut editor = empty();
    editor.set_text("https://example.org/?board=1928&mode=classic");
    assert_eq!(query(&mut editor), "?board=1928&mode=classic");
    editor.choose_mode(&modes::OWN);
    editor.set_text("https://example.org/?board=1928&mode=classic ");
    assert_eq!(query(&mut editor), "?board=1928");
    editor.set_text("https://example.org/?mode=ten");
    assert_eq!(
        (editor.news(), &*query(&mut editor)),
        (News::Link, "?mode=ten")
    );
}

#[test]
fn a_second_picture_adds_only_the_rows_that_are_new() {
    let [a, b, c] = ["123456780", "100200300", "55"];
    let (top, bottom, whole) = ([a, b].concat(), [b, c].concat(), [a, b, c].concat());
    for (first, second, shared_rows, picture_row) in [
        (&top, &bottom, 1, 1),
        (&bottom, &top, 1, 0),
        (&top, &c.to_owned(), 0, 2),
        (&whole, &top, 2, 0),
    ] {
        let mut editor = empty();
        read(&mut editor, reading(first, &[]), false);
        read(&mut editor, reading(second, &[]), true);
        assert_eq!(editor.grid().digits(), whole, "{first} {second}");
        assert_eq!(editor.news(), News::Joined { shared_rows });
        assert_eq!(editor.grid().picture_row, picture_row);
    }
}

#[test]
fn joining_settles_unsure_cells_and_fills_the_side_that_was_cut() {
    let mut editor = empty();
    read(&mut editor, reading("123456780100240800", &[15]), false);
    read(&mut editor, reading("10024030055", &[10]), true);
    assert_eq!(editor.grid().digits(), "12345678010024030055");
    assert_eq!(unsure(&editor), [19]);

    read(
        &mut editor,
        Reading {
            is_cut_above: true,
            ..reading("55", &[])
        },
        false,
    );
    read(&mut editor, reading("1234", &[]), true);
    assert_eq!(editor.grid().digits(), "12340000055");
    assert!(!editor.grid().is_cut_above);
}

#[test]
fn a_reload_keeps_cells_marks_and_refused_text() {
    let (device, mut editor) = (Device::default(), empty());
    read(
        &mut editor,
        Reading {
            is_cut_below: true,
            ..reading("4070", &[2])
        },
        false,
    );
    editor.choose_adds(1);
    let mut after = device.reloaded(&editor);
    assert_eq!(
        (after.grid(), after.text(), after.picture()),
        (editor.grid(), "", None)
    );
    assert_eq!(query(&mut after), "?board=4070&mode=stages&adds=1");

    editor.set_text("12a45");
    let after = device.reloaded(&editor);
    assert_eq!((after.text(), after.grid()), ("12a45", editor.grid()));

    editor.set_text(&format!("19{}", " ".repeat(MAX_DRAFT_BYTES)));
    assert_eq!(device.reloaded(&editor).grid().digits(), "19");
}

#[test]
fn stored_drafts_of_each_release_open() {
    let released = r#"{"version":1,"value":{"text":"4.7","mode":"own-stages","adds":2}}"#;
    let with_grid = r#"{"version":1,"value":{"text":"4.7","mode":"own-stages","adds":2,"grid":{"cells":"407",
        "cursor":1,"unsure":[1],"isEndUnsure":true,"isCutAbove":false,"isCutBelow":false,"isModeChosen":true}}}"#;
    let damaged = with_grid
        .replace("\"407\"", "\"é\"")
        .replace("[1]", "[9999]");
    for (entry, marked) in [(released, &[][..]), (with_grid, &[1]), (&damaged, &[])] {
        let mut device = Device::default();
        device.set(DRAFT_KEY, entry);
        let mut editor = device.editor_over(CLASSIC);
        assert_eq!(query(&mut editor), "?board=407&mode=stages&adds=2");
        assert_eq!(unsure(&editor), marked);
    }
}

#[test]
fn an_earlier_release_reads_the_cells_as_its_text() {
    let device = Device::default();
    typed("4070029183").keep(&mut device.saved());
    let (text, mode) = ("4.7..2918\n3".into(), "own-stages".into());
    assert_eq!(
        device.saved().draft(),
        Some(Draft {
            text,
            mode,
            adds: None
        })
    );
}

#[test]
fn a_draft_gives_way_to_the_open_board_only_once_it_is_played() {
    let device = Device::default();
    let mut editor = typed("1955");
    editor.keep(&mut device.saved());
    assert_eq!(device.editor_over("?board=28").grid().digits(), "1955");
    device.session(&query(&mut editor)).apply(Input::Add, now());
    assert_eq!(query(&mut device.editor_over("?board=28")), "?board=28");
}

#[test]
fn over_a_solution_it_opens_as_far_as_that_was_followed() {
    let mut session = Device::default().session("?board=12&mode=stages&adds=3");
    let job = session.request(Ask::Solution, now()).unwrap();
    session.receive(&job, job.run(&mut |_| ()), now());
    session.apply(Input::Redo, now());
    let mut editor = Editor::open(&session, links());
    assert_eq!(editor.adds(), Some(2));
    assert_eq!(
        editor.submit().unwrap().given_board().as_ref(),
        Some(session.shown().game().board())
    );
    while session.status().can_redo {
        session.apply(Input::Redo, now());
    }
    let editor = Editor::open(&session, links());
    assert_eq!((editor.news(), editor.adds()), (News::Untouched, Some(5)));
}

#[test]
fn the_picture_is_laid_on_its_own_rows() {
    let mut editor = empty();
    let area = Area {
        left: 0.25,
        top: 0.125,
        width: 0.5,
        height: 0.25,
    };
    read(
        &mut editor,
        Reading {
            area,
            ..reading(&"1".repeat(100), &[])
        },
        false,
    );
    assert_eq!(editor.picture_frame(), Some([-4.5, -6.0, 18.0, 48.0]));
    editor.press(Key::RowAbove);
    assert_eq!(editor.picture_frame(), Some([-4.5, -5.0, 18.0, 48.0]));
}

#[test]
fn a_solution_counts_from_one_and_is_proved_under_any_rules_where_that_is_evident() {
    for (query, proof) in [
        ("?board=1955&mode=classic", Some(Proof::NoAdd)),
        ("?board=120000000", Some(Proof::Parity)),
        ("?board=12", None),
        ("?board=12&mode=stages", Some(Proof::Exhaustion)),
    ] {
        let mut session = Device::default().session(query);
        if let Some(job) = session.request(Ask::Solution, now()) {
            session.receive(&job, job.run(&mut |_| ()), now());
        }
        let solution = session.solution().unwrap();
        assert_eq!(
            (solution.step_number(), solution.proof),
            (Some(1), proof),
            "{query}"
        );
    }
}
