//! Any bytes are checked as a file, and any pixels give a refusal or a board that the game can hold.
#![no_main]

use number_match::{picture, puzzle::Board};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = picture::check_file(bytes);

    // A grey tile is repeated, since few bytes then make the lattices that the reader looks for.
    let Some((&[width, height, tile_width], tile)) = bytes.split_first_chunk() else {
        return;
    };
    let (width, height) = (usize::from(width), usize::from(height));
    let rows: Vec<&[u8]> = tile.chunks(usize::from(tile_width).max(1)).collect();
    let greys = rows
        .iter()
        .cycle()
        .take(height)
        .flat_map(|row| row.iter().cycle().take(width));
    let rgba: Vec<u8> = greys
        .flat_map(|&grey| [grey, grey, grey, u8::MAX])
        .collect();
    if let Ok(reading) = picture::read(&rgba, width as u32, height as u32) {
        assert!(
            Board::from_digits(&reading.digits(), 9)
                .unwrap()
                .live_count()
                > 0
        );
    }
});
