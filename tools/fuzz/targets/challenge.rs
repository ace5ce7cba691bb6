//! Any `vs` is read or refused, and one that is read wins and is written back to the same.
#![no_main]

use number_match::{
    challenge::{Challenge, checksum, race},
    game::Game,
    link::Puzzle,
    modes,
    puzzle::{Board, COLUMNS},
};

const DIGITS: &str = "821996695335116444374284462286685582";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = Board::from_digits(DIGITS, COLUMNS).unwrap();
    let puzzle = Puzzle::typed(&modes::OWN, board.clone(), None).unwrap();
    let game = Game::new(puzzle, board, 0);
    let start = game.history().origin();
    // No fuzzer guesses a checksum, so each input is also tried with the right one.
    let signed = format!("{text}{}", checksum(text, start));
    for text in [text, &signed] {
        if let Ok(challenge) = Challenge::read(text, &game) {
            let route = challenge.route();
            assert!(route.is_empty() || start.is_cleared_by(route));
            assert!(challenge.progress(challenge.seconds / 2) <= 100);
            assert_eq!(race([&challenge, &challenge]).len(), 2 * route.len() + 1);
            assert_eq!(
                Challenge::read(&challenge.write(start), &game),
                Ok(challenge)
            );
        }
    }
});
