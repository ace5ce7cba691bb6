//! Any text is refused, or gives a board that survives being written and read.
#![no_main]

use number_match::puzzle::board_text::{read, write};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(board) = read(text) {
        assert!(!board.is_cleared());
        assert_eq!(read(&write(&board)), Ok(board));
    }
});
