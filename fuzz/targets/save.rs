//! Any save is refused, or gives a game that opens, plays on and saves again.
#![no_main]

#[allow(dead_code, reason = "the session tests use the rest")]
#[path = "../../tests/session/tab.rs"]
mod tab;

use number_match::session::{Move, Save};

libfuzzer_sys::fuzz_target!(|json: &str| {
    let Ok(game) = Save::from_json(json).and_then(|save| save.restore()) else {
        return;
    };
    let device = tab::Device::default();
    let query = game.id().query();
    device.write(&format!("game:{}", &query[1..]), json);
    let mut tab = device.open_puzzle(game.id().clone());
    assert_eq!(tab.game(), &game);
    for action in [
        Move::Redo,
        Move::Undo,
        Move::Add,
        Move::Restart,
        Move::Redo,
        Move::Choose(1),
    ] {
        tab.act(action);
        assert_eq!(Save::of(tab.game(), 0).restore().as_ref(), Ok(tab.game()));
    }
});
