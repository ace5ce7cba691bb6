//! Links are for ever: the stream's boards must never change, and must agree natively and in a browser.

use number_match::puzzle::Seed;
use number_match::puzzle::study::{stream_level, stream_study};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn level_and_digits(seed: &str) -> String {
    let seed = Seed::new(seed).unwrap();
    let digits = stream_study(&seed).board.to_digits();
    format!("{} {digits}", stream_level(&seed))
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn known_seeds_give_their_studies() {
    assert_eq!(
        ["k3x9qa", "mañana-数字-🎲"].map(level_and_digits),
        [
            "2 059409505400405060",
            "8 640002054560303008509083702150950015"
        ]
    );
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn all_400_studies_keep_their_hash() {
    let studies = (0..400).map(|number| level_and_digits(&format!("golden-{number}")));
    let fnv_1a = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = (studies.flat_map(String::into_bytes)).fold(0xcbf2_9ce4_8422_2325, fnv_1a);
    assert_eq!(hash, 0x9a33_336e_8538_77fb);
}
