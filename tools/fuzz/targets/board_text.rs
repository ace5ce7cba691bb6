//! Any text is refused, or gives a board that survives being written and read, and names only
//! lines that it has.
#![no_main]

use number_match::puzzle::board_text::{link_query, read, read_pasted, write};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines = 1..=text
        .split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])
        .count();
    match read_pasted(text) {
        Ok(pasted) => {
            assert!(!pasted.board.is_cleared());
            assert!(pasted.skipped_lines.is_sorted_by(|a, b| a < b));
            assert!(pasted.skipped_lines.iter().all(|line| lines.contains(line)));
            assert_eq!(pasted.link.as_deref(), link_query(text));
            assert_eq!(read(&write(&pasted.board)), Ok(pasted.board));
        }
        Err(error) => assert!(error.line().is_none_or(|line| lines.contains(&line))),
    }
});
