//! Links are for ever: these stages must never change, and must agree natively and in a browser.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test;

use crate::dealt;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn known_seeds_give_their_stages() {
    let digits = |seed, stage| dealt(seed, stage).board.to_digits();
    assert_eq!(
        [digits("k3x9qa", 1), digits("mañana-数字-🎲", u32::MAX)],
        [
            "396187976587575451549898172127675",
            "512929356395748698488159735134"
        ]
    );
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn twelve_stages_of_ten_runs_keep_their_hash() {
    let stages = (0..10).flat_map(|run| (1..=12).map(move |stage| (run, stage)));
    let digits: String = stages
        .map(|(run, stage)| dealt(&format!("golden-{run}"), stage).board.to_digits())
        .collect();
    let fnv_1a = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    assert_eq!(
        digits.bytes().fold(0xcbf2_9ce4_8422_2325, fnv_1a),
        0x1919_fe04_4d73_df76
    );
}
