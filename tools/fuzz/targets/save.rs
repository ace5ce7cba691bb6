//! Any save is refused, or gives a game that opens, plays on and saves again.
#![no_main]

#[allow(dead_code, reason = "the session tests use the rest")]
#[path = "../../../tests/play/tab.rs"]
mod tab;

use number_match::{play::Input, saves::Save};

libfuzzer_sys::fuzz_target!(|json: &str| {
    let Ok(game) = Save::from_json(json).and_then(|save| save.restore()) else {
        return;
    };
    let device = tab::Device::default();
    let query = game.puzzle().query();
    device.write(&format!("game:{}", &query[1..]), json);
    let mut tab = device.open_puzzle(game.puzzle().clone());
    assert_eq!(tab.game(), &game);
    // Whatever it holds can be shown.
    _ = (game.score(), game.best_finish(), game.report(device.now()));
    for action in [
        Input::Redo,
        Input::Undo,
        Input::Add,
        Input::Restart,
        Input::Redo,
        Input::Choose(1),
        Input::PlayAgain,
    ] {
        tab.act(action);
        assert_eq!(Save::of(tab.game(), 0).restore().as_ref(), Ok(tab.game()));
    }
});
