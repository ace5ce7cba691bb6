//! What the coach says and draws, held against brute force on small boards.

mod hints;
mod reviews;
mod stages;

use std::collections::HashSet;

use number_match::{
    play::{Role, Shape, Value},
    puzzle::{Digit, Pair, Position, Step, solve::Ask},
    text::Text,
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::tab::Tab;

/// The 3 between the 2s needs the 3 above it. Pairing that one with its neighbour leaves 2 3 2 3.
const TRAP: &str = "?board=550330000002320003";

/// Boards of `pairs` pairs of three families, and `singles` more digits, scattered among gaps.
fn small_boards(count: usize, pairs: usize, singles: usize) -> impl Iterator<Item = String> {
    let mut random = ChaCha8Rng::seed_from_u64(24);
    let mut below = move |limit: usize| random.next_u32() as usize % limit;
    (0..count).map(move |_| {
        let mut cells = vec![0; below(20)];
        for nth in 0..pairs + singles {
            let digit = 1 + below(3);
            for digit in [digit, 10 - digit]
                .into_iter()
                .take(1 + usize::from(nth < pairs))
            {
                cells.insert(below(cells.len() + 1), digit);
            }
        }
        cells.iter().map(usize::to_string).collect()
    })
}

/// Whether some order of steps with at most `adds` Adds clears the board.
fn wins(start: &Position, adds: usize) -> bool {
    let (mut pending, mut seen) = (vec![(start.clone(), adds)], HashSet::new());
    while let Some((position, adds)) = pending.pop() {
        if position.board().is_cleared() {
            return true;
        }
        let add = adds.checked_sub(1).map(|left| (Step::Add, left));
        for (step, adds) in position.pairs().map(|it| (Step::Pair(it), adds)).chain(add) {
            let next = position.after(&[step]).ok();
            let next = next.filter(|it| seen.insert((it.board().to_digits(), adds)));
            pending.extend(next.map(|it| (it, adds)));
        }
    }
    false
}

fn keeps_win(position: &Position, pair: Pair, adds: usize) -> bool {
    wins(&position.after(&[Step::Pair(pair)]).unwrap(), adds)
}

impl Tab {
    /// Runs the searches that the session asks for by itself.
    fn settle(&mut self) {
        while let Some(job) = self.session.follow_up() {
            self.search(Some(job));
        }
    }

    fn hint(&mut self) {
        self.ask(Ask::Hint);
        self.settle();
    }

    fn open_review(&mut self) -> bool {
        let job = self.session.request_review();
        self.search(job);
        self.session.review().is_some()
    }

    fn show_me(&mut self) {
        self.session.show_me(self.device.now());
    }

    fn on_screen(&self) -> Position {
        self.session.shown().game().position().clone()
    }

    /// The texts that are said. It fails unless each has all its values, and each digit that is
    /// named is the one in its cell and is marked there.
    fn said(&self) -> Vec<Text> {
        let (play, board) = (self.session.shown(), self.session.shown().game().board());
        let shapes = play.shapes();
        for sentence in play.sentences() {
            let english = sentence.text.english(sentence.count);
            let wanted = ["{a}", "{b}", "{c}", "{d}"]
                .iter()
                .filter(|it| english.contains(*it));
            assert_eq!(wanted.count(), sentence.values.len(), "{english}");
            for (cell, digit) in sentence.values.iter().flat_map(digits_of) {
                let is_copy = shapes.contains(&Shape::Copy { cell, digit });
                assert!(is_copy || board.digit(cell) == Some(digit), "{english}");
                assert!(
                    shapes
                        .iter()
                        .any(|it| it.ring().is_some_and(|it| it.0 == cell))
                );
            }
        }
        play.sentences().iter().map(|it| it.text).collect()
    }

    /// The cells that each sentence with this text names, in the order of its placeholders.
    fn named(&self, text: Text) -> Vec<Vec<usize>> {
        let sentences = self
            .session
            .shown()
            .sentences()
            .iter()
            .filter(|it| it.text == text);
        let cells = |values: &[Value]| values.iter().flat_map(digits_of).map(|it| it.0).collect();
        sentences.map(|it| cells(&it.values)).collect()
    }

    fn ringed(&self, role: Role) -> Vec<usize> {
        let rings = self
            .session
            .shown()
            .shapes()
            .into_iter()
            .filter_map(Shape::ring);
        let mut cells: Vec<_> = rings.filter(|it| it.1 == role).map(|it| it.0).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

fn digits_of(value: &Value) -> Vec<(usize, Digit)> {
    match value {
        Value::Digits(digits) => digits.clone(),
        Value::Families(_) => Vec::new(),
    }
}
