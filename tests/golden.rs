//! Links are for ever: these boards must never change, and must agree natively and in a browser.
//!
//! If a test here fails, the dealer has changed. Put it back; a new dealer belongs behind a new `v`.

use number_match::puzzle::{Dealer, Difficulty, Seed, Size};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn digits(dealer: Dealer, seed: &str, size: Size, difficulty: Difficulty) -> String {
    dealer
        .deal(&Seed::new(seed).unwrap(), size, difficulty)
        .board
        .to_digits()
}

/// FNV-1a over the boards of `seeds` seeds in each of the sixteen variants.
fn hash_of_boards(dealer: Dealer, seeds: usize) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for size in Size::ALL {
        for difficulty in Difficulty::ALL {
            for number in 0..seeds {
                for byte in digits(dealer, &format!("golden-{number}"), size, difficulty).bytes() {
                    hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
                }
            }
        }
    }
    hash
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn known_seeds_give_their_boards() {
    assert_eq!(
        digits(Dealer::First, "k3x9qa", Size::Rows6, Difficulty::Hard),
        "498885862735252421448161578875379594697473183474439919"
    );
    assert_eq!(
        digits(Dealer::First, "a", Size::Rows4, Difficulty::Easy),
        "821996695335116444374284462286685582"
    );
    assert_eq!(
        digits(
            Dealer::First,
            "mañana-数字-🎲-and-past-one-chunk",
            Size::Rows4,
            Difficulty::Expert
        ),
        "677819669969733272597914265254245883"
    );
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn all_1600_boards_keep_their_hash() {
    assert_eq!(hash_of_boards(Dealer::First, 100), 0x63f4_41ff_2a58_dc5d);
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn known_seeds_give_the_second_dealers_boards() {
    let known = [
        digits(Dealer::Second, "k3x9qa", Size::Rows6, Difficulty::Hard),
        digits(Dealer::Second, "a", Size::Rows4, Difficulty::Easy),
        digits(
            Dealer::Second,
            "mañana-数字-🎲",
            Size::Rows4,
            Difficulty::Expert,
        ),
    ];
    assert_eq!(
        known,
        [
            "213746351578485214351574582216791917414682343367847993",
            "978231758857158851962849343763948261",
            "219979112726685753845481816367555833"
        ]
    );
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn the_second_dealers_320_boards_keep_their_hash() {
    assert_eq!(hash_of_boards(Dealer::Second, 20), 0x2fff_6b6c_9402_7463);
}
