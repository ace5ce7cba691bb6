use super::question::families_are_even;
use crate::puzzle::random::Random;
use crate::puzzle::{Board, COLUMNS, Digit, Rules};

/// Boards with gaps and even families, under both rules.
pub fn even_boards(count: usize, cells: usize) -> impl Iterator<Item = (Rules, Board)> {
    let mut random = Random::default();
    let boards = std::iter::repeat_with(move || {
        let cells = (0..cells).map(|_| Digit::new(random.below(13) as u8));
        Board::new(cells.collect(), COLUMNS).unwrap()
    });
    let rules = [Rules::MATCH, Rules::CLASSIC].into_iter().cycle();
    rules.zip(boards.filter(families_are_even)).take(count)
}
