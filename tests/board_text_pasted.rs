//! Boards as people keep them: in programs, with gaps of their own, and beside links.
#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use TextError::{Empty, LongRow, NotADigit, NotOneDigit, ShortRow, TooLong, UnclearGaps};
use number_match::puzzle::board_text::{TextError, link_query, read, read_pasted, write};
use proptest::prelude::*;
use proptest::sample::select;

const BOARD: &str = "4070029183506";
const FULL_ROWS: &str = "123456789\n987654321";

#[track_caller]
fn assert_reads(text: &str, digits: &str, skipped_lines: &[usize]) {
    let found = read_pasted(text).map(|pasted| (pasted.board.to_digits(), pasted.skipped_lines));
    let expected = (digits.to_owned(), skipped_lines.to_vec());
    assert_eq!(found, Ok(expected), "{text:?}");
}

fn cells(digits: &str, separator: &str, gap: &str) -> String {
    let cells: Vec<_> = digits.chars().map(String::from).collect();
    cells.join(separator).replace('0', gap)
}

#[test]
fn source_code_is_read() {
    for text in [
        "[[4,0,7,0,0,2,9,1,8],[3,5,0,6]]",
        "grid = {4, 0, 7, 0, 0, 2, 9, 1, 8,\n        3, 5, 0, 6};",
        r#"["4*7**291835*6"]"#,
        r#"start = "4070029183506""#,
        "start=4070029183506",
        "const rows = [\n  [4, 0, 7, 0, 0, 2, 9, 1, 8],\n  [3, 5, 0, 6],\n];",
        "const rows = [\n  '4.7..2918',\n  '35.6',\n];",
        "const rows = [\n  4, 0, 7, 0, 0, 2, 9, 1, 8,\n  3, 5, 0, 6,\n]",
        "int grid[2][9] = {\n {4,0,7,0,0,2,9,1,8}, // row 1\n {3,5,0,6} /* row 2 */\n};",
        "let cells: [u8; 13] = [4,0,7,0,0,2,9,1,8,3,5,0,6];",
        "let cells = vec![vec![4,0,7,0,0,2,9,1,8], vec![3,5,0,6]];",
        "var box = new int[2,9] { {4,0,7,0,0,2,9,1,8}, {3,5,0,6} };",
        "grid := [][]int{{4,0,7,0,0,2,9,1,8}, {3,5,0,6}}",
        "val grid = listOf(\n  listOf(4,0,7,0,0,2,9,1,8),\n  listOf(3,5,0,6)\n)",
        "array([[4, 0, 7, 0, 0, 2, 9, 1, 8],  # top\n       [3, 5, 0, 6]])",
        "[[4 0 7 0 0 2 9 1 8]\n [3 5 0 6]]",
        "(4, None, 7, None, None, 2, 9, 1, 8), (3, 5, None, 6)",
        "[['4','','7',' ','','2','9','1','8'],['3','5','','6',],]",
        r#"{"board": [4,null,7,null,null,2,9,1,8,3,5,null,6]}"#,
        "{\n  \"cells\": \"4070029183506\"\n}",
        "board = \"\"\"\n4.7..2918\n35.6\n\"\"\"",
        r#""4.7..2918\n35.6\n""#,
        "String s = \"4.7..2918\" +\n  \"35.6\";",
    ] {
        assert_reads(text, BOARD, &[]);
    }
    assert_reads("[1, 9, '']", "190", &[]);
    assert_reads("[[1,2,3,4,5,6,7,8,9],[null]]", "1234567890", &[]);
}

#[test]
fn one_cell_a_line_is_read() {
    let (top, bottom) = BOARD.split_at(9);
    let [top, bottom] = [top, bottom].map(|row| cells(row, ",\n", "0"));
    for text in [
        cells(BOARD, "\n", "0"),
        cells(BOARD, "\r\n", "None"),
        cells(BOARD, ",\n", "x"),
        format!("[\n{}\n]", cells(BOARD, ",\n  ", "null")),
        format!("[\n[\n{top}\n],\n[\n{bottom}\n]\n]"),
    ] {
        assert_reads(&text, BOARD, &[]);
    }
    assert_reads("cell\n1\n9", "19", &[1]);
}

#[test]
fn what_autocorrect_made_is_read_as_it_was_typed() {
    assert_reads("4-7—291835-6", BOARD, &[]);
    assert_reads("4-7—2918\n35-6", BOARD, &[]);
    assert_reads("1…5…9\n2….7", "100050009200007", &[]);
    assert_reads("1—-5—-9\n2——7", "100050009200007", &[]);
}

#[test]
fn a_long_dash_is_one_gap_where_two_cannot_be_meant() {
    assert_reads(&cells(BOARD, " ", "—"), BOARD, &[]);
    assert_reads("4—7——2918\n35—6", BOARD, &[]);
    let table = "|1|2|3|4|5|6|7|8|9|\n|—|—|—|—|—|—|—|—|—|\n|1|";
    assert_reads(table, "1234567890000000001", &[]);
}

#[test]
fn skipped_lines_are_named() {
    let rows = "4.7..2918\n35.6";
    assert_reads(&format!("Puzzle 12\n=========\n\n{rows}"), BOARD, &[1, 2]);
    for title in [
        "# 12",
        "## Box 3",
        "# 2026-12-25",
        "**Level 7** (hard)",
        "width = 9",
        "Foo 2026-12-25",
        "None solved so far",
        "https://example.org/boards",
    ] {
        assert_reads(&format!("\n{title}\n{rows}"), BOARD, &[2]);
    }
    let code = "// Level 3\nb = [\n[4,0,7,0,0,2,9,1,8],\n# the rest\n[3,5,0,6]]";
    assert_reads(code, BOARD, &[1, 4]);
}

#[test]
fn a_first_row_with_many_gaps_is_no_title() {
    for (row, digits) in [
        ("xx3xx6xx9", "003006009"),
        ("##3##6##9", "003006009"),
        ("# # 3 # # 6 # # 9", "003006009"),
        ("########9", "000000009"),
        ("ooooooooo", "000000000"),
        ("□□□□□□□□□", "000000000"),
        ("None None None None None None None None 1", "000000001"),
    ] {
        let expected = format!("{digits}123456789987654321");
        assert_reads(&format!("{row}\n{FULL_ROWS}"), &expected, &[]);
    }
}

#[test]
fn a_line_that_could_be_a_row_is_refused_if_it_cannot_be_read() {
    for (row, error) in [
        ("xx3xx6xx", ShortRow { line: 1 }),
        ("##3##6#", ShortRow { line: 1 }),
        ("xx3xx6xx91", LongRow { line: 1 }),
        ("xx3xl6xx9", NotADigit { line: 1 }),
        ("xs3xl6xx9", NotADigit { line: 1 }),
        ("ee3ee6e9", NotADigit { line: 1 }),
        ("b = [3,e,e,e,e,e,e,e,e]", NotADigit { line: 1 }),
        ("top: xx3xx6xx9", NotADigit { line: 1 }),
        ("// [1,2,3,4,5,6,7,8,9]", NotADigit { line: 1 }),
    ] {
        assert_eq!(read(&format!("{row}\n{FULL_ROWS}")), Err(error), "{row}");
    }
}

#[test]
fn doubtful_code_and_columns_are_refused() {
    for (text, error) in [
        ("[[1,2,3],[4,5,6],[7,8,9]]", ShortRow { line: 1 }),
        ("b = [\n[1,2,3,4,5,6,7,8,9,1],\n[1]]", LongRow { line: 2 }),
        ("[4, -1, 7]", NotOneDigit { line: 1 }),
        ("a = \"123456789\"\nb = \"1234\"", NotADigit { line: 2 }),
        (
            "[[1,2,3,4,5,6,7,8,9],\n// [1,2,3,4]\n]",
            NotADigit { line: 2 },
        ),
        ("123456789\n12(", NotADigit { line: 2 }),
        ("4\n\n7\n2", UnclearGaps { line: 2 }),
        ("1 2 … 9", NotOneDigit { line: 1 }),
        ("407002918\n35x6", NotADigit { line: 2 }),
    ] {
        assert_eq!(read(text), Err(error), "{text:?}");
    }
}

#[test]
fn a_strip_of_column_numbers_that_is_set_apart_is_refused() {
    let (strip, rows) = ("1 2 3 4 5 6 7 8 9", "4 0 7 0 0 2 9 1 8\n3 5 0 6");
    for text in [
        format!("{strip}\n\n{rows}"),
        format!("{strip}\n=========\n{rows}"),
        format!("123456789\r\n\r\n{rows}"),
        format!("0 1 2 3 4 5 6 7 8\n\n{rows}"),
        format!("{strip}\n407002918\n3506"),
        format!("{strip}\n{}", rows.replace(' ', ",")),
        format!("{strip}\n\n\n{}", rows.replace('\n', "\n\n")),
        "|1|2|3|4|5|6|7|8|9|\n|---|---|\n|4|0|7|0|0|2|9|1|8|".to_owned(),
    ] {
        assert_eq!(read(&text), Err(UnclearGaps { line: 1 }), "{text:?}");
    }
}

#[test]
fn a_board_that_begins_with_one_to_nine_is_read() {
    let rows = ["123456789", "111213141", "516171819"];
    for separator in ["", " ", ",", "\t"] {
        for newline in ["\n", "\r\n", "\n\n"] {
            let text = rows.map(|row| cells(row, separator, "0")).join(newline);
            assert_reads(&text, &rows.concat(), &[]);
        }
    }
    assert_reads("123456789\n\n111213141\n516171819", &rows.concat(), &[]);
    assert_reads("123456789\n\n987654321\n\n55", "12345678998765432155", &[]);
    let code = "b = [\n[1,2,3,4,5,6,7,8,9],\n\n[1,1]]";
    assert_reads(code, "12345678911", &[]);
}

#[test]
fn an_empty_first_cell_of_a_column_is_never_dropped() {
    for (text, line) in [
        ("\n4\n7", 1),
        ("\u{FEFF}\r\n4\r\n7\r\n", 1),
        ("\"\"\n\"4\"\n\"7\"", 1),
        (",\n4,\n7,", 1),
        ("cell\n\n4\n7", 2),
    ] {
        assert_eq!(read(text), Err(UnclearGaps { line }), "{text:?}");
    }
    for text in ["```\n4\n7\n```", "\n[\n4,\n7\n]", "?board=1\n4\n7", "\n47"] {
        assert_reads(text, "47", &[]);
    }
}

#[test]
fn a_link_gives_its_query_and_alone_its_board() {
    let query = format!("board={BOARD}&mode=classic");
    let link = format!("https://example.org/play/?{query}");
    for (text, digits, skipped_lines) in [
        (link.clone(), BOARD, &[][..]),
        (format!("?{query}#top"), BOARD, &[]),
        (format!("Try this one (see {link})."), BOARD, &[1]),
        (format!("{link}\n4.7..2918\n35.6"), BOARD, &[]),
        (format!("{link} 4.7..2918 35.6"), BOARD, &[]),
        (format!("{link}\n19"), "19", &[]),
        (format!("19\n<{link}>\n?board=55"), "19", &[3]),
    ] {
        assert_reads(&text, digits, skipped_lines);
        assert_eq!(read_pasted(&text).unwrap().link.as_ref(), Some(&query));
    }
    assert_reads("example.org/?a=1&amp;Board=%2019", "19", &[]);
    assert_eq!(read_pasted(BOARD).unwrap().link, None);
}

#[test]
fn a_link_without_a_board_is_refused_but_found() {
    let dealt = "https://example.org/?seed=k3x9qa";
    assert_eq!(read(dealt), Err(Empty));
    assert_eq!(link_query(dealt), Some("seed=k3x9qa"));
    assert_eq!(read("\n?board=12a"), Err(NotADigit { line: 2 }));
    assert_eq!(read("?board=000"), Err(Empty));
    assert_eq!(read(&format!("?board={}", "1".repeat(1081))), Err(TooLong));
}

/// What stands before the first row, between rows, and after the last.
const FRAMES: [[&str; 3]; 5] = [
    ["", "\n", ""],
    ["[[", "],[", "]]"],
    ["const rows = [\n  [", "],\n  [", "],\n];"],
    ["grid = {", ",\n        ", "};"],
    ["rows = [\n  \"", "\",\n  \"", "\"\n]"],
];

const FRAGMENTS: &str =
    r##"([0-9]{9}\n|[0-9,]{1,9}|[\[\]{}()"=:#/*\\ \n+xo—…é?]|null|b = |\?board=|//|\PC){0,14}"##;

proptest! {
    #![proptest_config(seeded::cases(2048))]

    #[test]
    fn every_gap_reads_the_same_in_every_frame(
        digits in "(0{0,12}[1-9]){2,12}",
        [before, between, after] in select(&FRAMES),
        gap in select(&["0", "x", "X", "o", "*", "•", "#", "□", "null", "None"]),
        separator in select(&["", " ", ",", ", "]),
    ) {
        prop_assume!(digits.len() > 9 && (gap.chars().count() == 1 || !separator.is_empty()));
        let row = |row| cells(str::from_utf8(row).unwrap(), separator, gap);
        let rows: Vec<_> = digits.as_bytes().chunks(9).map(row).collect();
        assert_reads(&format!("{before}{}{after}", rows.join(between)), &digits, &[]);
    }

    #[test]
    fn a_first_row_with_an_unknown_gap_is_never_dropped(
        digits in "[0-9]{0,4}0{9}".prop_map(|digits| digits.into_bytes()[..9].to_vec()).prop_shuffle(),
        gap in "[a-np-wyz?~@é◇空]|gap|empty",
        separator in select(&["", " ", ",", "\t"]),
    ) {
        let separator = if gap.chars().count() > 1 { " " } else { separator };
        let row = cells(str::from_utf8(&digits).unwrap(), separator, &gap);
        prop_assert_eq!(read(&format!("{row}\n{FULL_ROWS}")), Err(NotADigit { line: 1 }), "{}", row);
    }

    /// The invariant of `tools/fuzz/targets/board_text.rs`.
    #[test]
    fn any_text_gives_a_board_that_reads_back_or_a_line_that_it_has(text in FRAGMENTS) {
        let lines = 1..=text.split(['\n', '\u{2028}', '\u{2029}']).count();
        match read_pasted(&text) {
            Ok(pasted) => {
                prop_assert!(!pasted.board.is_cleared());
                prop_assert!(pasted.skipped_lines.is_sorted_by(|a, b| a < b));
                prop_assert!(pasted.skipped_lines.iter().all(|line| lines.contains(line)));
                prop_assert_eq!(pasted.link.as_deref(), link_query(&text));
                prop_assert_eq!(read(&write(&pasted.board)), Ok(pasted.board));
            }
            Err(error) => prop_assert!(error.line().is_none_or(|line| lines.contains(&line))),
        }
    }
}
