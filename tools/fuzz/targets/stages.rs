//! Any steps on any board under the rules of Stages keep the game whole: no empty row stays, no
//! more Adds are used than there were, and the save gives the same game back.
#![no_main]

#[allow(dead_code, reason = "the session tests use the rest")]
#[path = "../../../tests/play/tab.rs"]
mod tab;

use number_match::{
    link::Puzzle,
    modes,
    play::Input,
    puzzle::{Board, COLUMNS, Digit, Step},
    saves::Save,
};

libfuzzer_sys::fuzz_target!(|input: (u8, [u8; 32], Vec<u8>)| {
    let (adds, cells, choices) = (input.0 % 6, input.1, input.2);
    let cells = cells.map(|byte| Digit::new(byte % 16)).into();
    let board = Board::new(cells, COLUMNS).unwrap();
    let Some(puzzle) = Puzzle::typed(&modes::OWN_STAGES, board, Some(adds)) else {
        return;
    };
    let mut tab = tab::Device::default().open_puzzle(puzzle);
    for choice in choices.into_iter().take(100).map(usize::from) {
        let pairs = tab.pairs();
        match [Input::Add, Input::Undo, Input::Redo, Input::Restart].get(choice % 16) {
            Some(&input) => tab.act(input),
            None if pairs.is_empty() => tab.act(Input::Add),
            None => tab.step(Step::Pair(pairs[choice / 16 % pairs.len()])),
        }
        let game = tab.game();
        assert_eq!(game.board().empty_rows().count(), 0);
        let left = game.position().adds_left().map(u32::from);
        assert_eq!(left, u32::from(adds).checked_sub(game.history().adds()));
        assert_eq!(Save::of(game, 0).restore().as_ref(), Ok(game));
    }
});
