//! What the platform layer takes from a real browser.

use wasm_bindgen_test::wasm_bindgen_test;

use super::{locale, storage::BrowserStorage};
use crate::{saves::Storage, text::Text};

#[wasm_bindgen_test]
fn storage_keeps_lists_and_removes_entries() {
    let mut storage = BrowserStorage::open();
    assert!(storage.set("ours:ñ", "🎲") && storage.set("theirs", "1"));
    assert_eq!(storage.keys_starting_with("ours:"), ["ours:ñ"]);
    assert_eq!(storage.get("ours:ñ").as_deref(), Some("🎲"));
    storage.remove("ours:ñ");
    assert_eq!(storage.get("ours:ñ"), None);
}

#[wasm_bindgen_test]
fn a_write_past_the_quota_is_refused_and_leaves_the_old_value() {
    let mut storage = BrowserStorage::open();
    assert!(storage.set("large", "old"));
    assert!(!storage.set("large", &"x".repeat(12 << 20)));
    assert_eq!(storage.get("large").as_deref(), Some("old"));
}

#[wasm_bindgen_test]
fn seeds_are_folded_to_lower_case_and_nfc() {
    assert_eq!(locale::fold("MAN\u{303}ANA"), "mañana");
}

#[wasm_bindgen_test]
fn counts_take_their_plural() {
    let moves = |count| locale::t_count(Text::ShareMoves, count, &[]);
    assert_eq!([moves(1), moves(2)], ["1 move", "2 moves"]);
}
