#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use TextError::{Empty, LongRow, NotADigit, NotOneDigit, ShortRow, TooLong, UnclearGaps};
use number_match::puzzle::board_text::{MAX_TEXT_BYTES, TextError, read, write};
use number_match::puzzle::{Board, MAX_CELLS};
use proptest::prelude::*;
use proptest::sample::select;

/// A board with gaps at both ends of its rows, and a short last row.
const BOARD: &str = concat!("023456780", "100000009", "5507");

fn digits(text: &str) -> Result<String, TextError> {
    read(text).map(|board| board.to_digits())
}

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(digits(text).as_deref(), Ok(expected), "{text:?}");
}

/// One row a line, with `cell` for each digit between the two `edges`.
fn table(digits: &str, separator: &str, edges: [&str; 2], cell: impl Fn(char) -> String) -> String {
    let row = |row: &[u8]| {
        let cells: Vec<_> = row.iter().map(|&byte| cell(char::from(byte))).collect();
        format!("{}{}{}\n", edges[0], cells.join(separator), edges[1])
    };
    digits.as_bytes().chunks(9).map(row).collect()
}

fn with_gap(gap: &str) -> impl Fn(char) -> String {
    move |digit| digit.to_string().replace('0', gap)
}

#[test]
fn a_board_is_written_one_row_a_line() {
    let board = Board::from_digits(BOARD, 9).unwrap();
    assert_eq!(write(&board), ".2345678.\n1.......9\n55.7");
}

#[test]
fn typed_text_is_read() {
    for text in [
        BOARD,
        "023456780 100000009 5507",
        "0 2 3 4 5 6 7 8 0 1 0 0 0 0 0 0 0 9 5 5 0 7",
        "\u{FEFF}.2345678_\r\n\r\n1-------9\r\n \t\r\n55.7\r\n",
        "023456780\r100000009\r5507",
        "  023456780,\n\t100000009;\n5507",
        "023 456 780\n100 000 009\n550 7",
        "0 2 3 | 4 5 6 | 7 8 0\n------+-------+------\n1 0 0 | 0 0 0 | 0 0 9\n5 5 0 | 7",
        "０２３４５６７８．\n１\u{3000}－\u{A0}＿ 0 0 0 0 0 ９\n５，５、０；７",
        "–2345678—\n1·······9\n55\u{200B}07",
        "```\n023456780\n100000009\n5507\n```",
    ] {
        assert_reads(text, BOARD);
    }
    assert_reads("123456789,\n1,", "1234567891");
    assert_reads("10", "10");
    assert_reads(",,,,,,,,1,2,9", "00000000129");
    assert_reads(&"7,".repeat(18), &"7".repeat(18));
}

#[test]
fn spreadsheet_text_is_read() {
    let bare = ["", ""];
    for text in [
        table(BOARD, "\t", bare, with_gap("")),
        table(BOARD, ",\t", bare, with_gap("")),
        table(BOARD, ",", ["", ","], with_gap("")),
        table(BOARD, ";", [";", ""], with_gap("")),
        table(BOARD, "\",\"", ["\"", "\""], with_gap("")),
        table(BOARD, ",", bare, |digit| format!("{digit}.0")),
        table(BOARD, ";", bare, |digit| format!("{digit},00")),
        format!("sep=;\n{}", table(BOARD, ";", bare, with_gap(""))),
    ] {
        assert_reads(&text, BOARD);
    }
    assert_reads(",,1,2,3,4,5,6,7,8,9,,\n,,,1,,,,,,,,,", "123456789010000000");
}

#[test]
fn an_empty_spreadsheet_row_is_nine_gaps_unless_it_is_padding() {
    let (row, empty) = ("1,2,3,4,5,6,7,8,9\n", ",,,,,,,,\n");
    assert_reads(&[row, empty, row].concat(), "123456789000000000123456789");
    assert_reads(&[empty, row].concat(), "000000000123456789");
    assert_reads(
        &[empty, "Title", empty, empty, row, empty].concat(),
        "123456789",
    );
}

#[test]
fn a_markdown_table_is_read() {
    let rows = table(BOARD, " | ", ["| ", " |"], with_gap(" "));
    assert_reads(&rows, BOARD);
    assert_reads(&format!("|A|B|C|D|E|F|G|H|I|\n|---|:-:|\n{rows}"), BOARD);
    assert_reads(&format!("| | | | | | | | | |\n|---|---|\n{rows}"), BOARD);
    assert_reads("|1|2|3|4|5|6|7|8|9|\n|1|2|3|4|5|6|7|", "1234567891234567");
    assert_reads("1|2|3|4|5|6|7|8|9\n|1|2|3|4|5|6|7|", "123456789012345670");
}

#[test]
fn a_title_is_passed_over_even_with_digits_in_it() {
    for title in [
        "Puzzle 12",
        "Puzzle 12,,,,,,,,",
        "#12",
        "Classic 1–19",
        "Number Match 9x4, seed k3x9qa\n==========",
        "Daily 2026-12-25 10:30",
        "Rätsel vom 25.12.2026",
        "第3問",
        "A,B,C,D,E,F,G,H,I",
        "c1,c2,c3,c4,c5,c6,c7,c8,c9",
        "Column 1;Column 2;Column 3;Column 4;Column 5;Column 6;Column 7;Column 8;Column 9",
    ] {
        assert_reads(&format!("{title}\n\n023456780\n100000009\n5507"), BOARD);
    }
}

#[test]
fn doubtful_text_is_refused_with_its_line_and_cause() {
    for (text, error) in [
        ("", Empty),
        ("Just a title\n", Empty),
        ("000\n", Empty),
        ("1 2 10 4 5 6 7 8", NotOneDigit { line: 1 }),
        ("100 1", NotOneDigit { line: 1 }),
        ("Title\r\n\r\n1,2,3,4,5,6,7,8,10", NotOneDigit { line: 3 }),
        ("1 2 3 4 5 6 7 8 9\n10", NotOneDigit { line: 2 }),
        ("1 2 3 4 5 6 7 8 9\n1.5 2.5", NotOneDigit { line: 2 }),
        ("1;2;3,5;4", NotOneDigit { line: 1 }),
        ("1,-2,3", NotOneDigit { line: 1 }),
        ("123456789\r1234\r123456789", ShortRow { line: 2 }),
        ("12\n123456789", ShortRow { line: 1 }),
        ("123456789\n1234567891", LongRow { line: 2 }),
        (
            "1,2,3,4,5,6,7,8,9\n1,2,3,4,5,6,7,8,9,1",
            LongRow { line: 2 },
        ),
        ("123456789\n1234S6789", NotADigit { line: 2 }),
        ("123456789\nThe end", NotADigit { line: 2 }),
        ("Row 1: 123456789\n123456789", NotADigit { line: 1 }),
        ("l23 456 789\n123456789", NotADigit { line: 1 }),
        ("1,,,no,,,,,2\n123456789", NotADigit { line: 1 }),
        (
            ",,2,3,4,5,6,7,8,9,\n,,2,3,4,5,6,7,8,9,",
            UnclearGaps { line: 1 },
        ),
        ("1 2 3 4 5 6 7 8 9\n1 2   4", UnclearGaps { line: 2 }),
    ] {
        assert_eq!(read(text), Err(error), "{text:?}");
    }
    assert_eq!([ShortRow { line: 2 }.line(), Empty.line()], [Some(2), None]);
}

#[test]
fn the_limits_are_exact() {
    let largest = "7".repeat(MAX_CELLS);
    assert_reads(
        &table(&largest, "”，“", ["“", "”"], |_| "７".into()),
        &largest,
    );
    assert_eq!(read(&format!("{largest}7")), Err(TooLong));
    let padded = format!("7{}", " ".repeat(MAX_TEXT_BYTES - 1));
    assert_reads(&padded, "7");
    assert_eq!(read(&format!("{padded} ")), Err(TooLong));
}

/// A separator, and a way to write a gap that goes with it.
fn any_style() -> impl Strategy<Value = (&'static str, &'static str)> {
    let marks = vec![",", ", ", ";", "\t", "|", " | ", "，"];
    let gaps = || select(vec!["0", ".", "_", "-"]);
    prop_oneof![
        (select(vec!["", " ", "  ", "\u{3000}"]), gaps()),
        (select(marks.clone()), gaps()),
        (select(marks), Just("")),
    ]
}

proptest! {
    #![proptest_config(seeded::cases(1024))]

    #[test]
    fn written_text_reads_back(cells in "0{0,20}[0-9]{0,200}[1-9]0{0,20}") {
        let board = Board::from_digits(&cells, 9).unwrap();
        prop_assert_eq!(read(&write(&board)), Ok(board));
    }

    #[test]
    fn every_style_reads_as_the_same_board(
        cells in "(0{0,12}[1-9]){9,30}",
        (separator, gap) in any_style(),
        newline in select(vec!["\n", "\r\n", "\r", "\n\n"]),
    ) {
        let text = table(&cells, separator, ["", ""], with_gap(gap)).replace('\n', newline);
        prop_assert_eq!(digits(&text), Ok(cells), "{:?}", text);
    }

    #[test]
    fn a_row_with_a_letter_in_it_is_never_taken_for_a_title(
        cells in "(0{0,9}[1-9]){18}",
        slip in 0..18_usize,
        letter in "[a-zA-Z?*]",
        (separator, gap) in any_style(),
    ) {
        let mut cells = cells;
        cells.replace_range(slip..=slip, &letter);
        let text = table(&cells, separator, ["", ""], with_gap(gap));
        prop_assert_eq!(read(&text), Err(NotADigit { line: slip / 9 + 1 }), "{:?}", text);
    }

    #[test]
    fn no_digit_is_lost_or_invented(text in "([0-9]{9}\n|[0-9,;|\t ._\"\r\n-]{1,12}){0,4}") {
        let live = |text: &str| text.replace(|c| !matches!(c, '1'..='9'), "");
        match digits(&text) {
            Ok(cells) => prop_assert_eq!(live(&cells), live(&text)),
            Err(error) => prop_assert!(error.line() <= Some(text.split(['\r', '\n']).count())),
        }
    }

    #[test]
    fn any_text_is_refused_or_gives_a_board_with_a_digit(text in "(\\PC|[0-9,|\n]){0,40}") {
        prop_assert!(!read(&text).is_ok_and(|board| board.is_cleared()));
    }
}

#[test]
fn what_copy_position_copies_is_read_back() {
    let board = Board::from_digits("001996695335116444374", 9).unwrap();
    let link = format!("https://example.org/play/?board={}", board.to_digits());
    assert_eq!(read(&format!("{link}\n{}", write(&board))), Ok(board));
}
