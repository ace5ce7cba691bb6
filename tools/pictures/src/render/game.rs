//! Boards as they stand in the middle of a game.

use crate::{dice::Dice, picture::COLUMNS};

#[derive(Clone, Copy)]
pub struct Place {
    pub digit: u8,
    pub is_cleared: bool,
}

pub fn in_progress(dice: &Dice, most_rows: usize) -> Vec<Place> {
    let length = dice.within(2 * COLUMNS..most_rows * COLUMNS + 1);
    let length = if dice.chance(0.25) {
        length / COLUMNS * COLUMNS
    } else {
        length
    };
    let is_classic = dice.chance(0.15);
    let classic = "123456789111213141516171819"
        .bytes()
        .map(|digit| digit - b'0');
    let digits: Vec<u8> = if is_classic {
        classic.cycle().take(length).collect()
    } else {
        (0..length).map(|_| dice.within(1..10) as u8).collect()
    };
    let mut places: Vec<Place> = digits
        .iter()
        .map(|&digit| Place {
            digit,
            is_cleared: false,
        })
        .collect();

    let share = match dice.within(0..10) {
        0 | 1 => 0.0,
        2 => dice.between(0.02, 0.15),
        3..=7 => dice.between(0.15, 0.65),
        _ => dice.between(0.65, 0.9),
    };
    // The rows of the latest Add have lost fewer digits.
    let played = if dice.chance(0.3) {
        dice.within(length / 2..length)
    } else {
        length
    };
    let pairs = ((played as f32 * share / 2.0).ceil() as usize).min((length - 8) / 2);
    for _ in 0..pairs {
        clear_a_pair(dice, &mut places[..played]);
    }

    // Most apps take an emptied row away. Where none is drawn, a first or last one cannot be seen.
    let keeps_rows = dice.chance(0.3);
    let last = (length - 1) / COLUMNS;
    let has_digits = |row: &[Place]| row.iter().any(|place| !place.is_cleared);
    let mut rows: Vec<(usize, &[Place])> = places.chunks(COLUMNS).enumerate().collect();
    rows.retain(|&(index, row)| has_digits(row) || (keeps_rows && index < last));
    let rows = rows.into_iter().map(|(_, row)| row);
    rows.skip_while(|row| !has_digits(row))
        .flatten()
        .copied()
        .collect()
}

fn clear_a_pair(dice: &Dice, places: &mut [Place]) {
    let live: Vec<usize> = (0..places.len())
        .filter(|&it| !places[it].is_cleared)
        .collect();
    let first = *dice.pick(&live);
    let digit = places[first].digit;
    let matches = |&&it: &&usize| it != first && [digit, 10 - digit].contains(&places[it].digit);
    if let Some(&second) = live
        .iter()
        .filter(matches)
        .min_by_key(|it| it.abs_diff(first))
    {
        places[first].is_cleared = true;
        places[second].is_cleared = true;
    }
}

/// The clues of a sudoku. The other cells are cleared ones.
pub fn sudoku(dice: &Dice) -> Vec<Place> {
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    dice.shuffle(&mut digits);
    let place = |index: usize| {
        let (row, column) = (index / COLUMNS, index % COLUMNS);
        Place {
            digit: digits[(row * 3 + row / 3 + column) % COLUMNS],
            is_cleared: dice.chance(0.58),
        }
    };
    (0..COLUMNS * COLUMNS).map(place).collect()
}
