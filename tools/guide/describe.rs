//! A figure's text equivalent, written from the same checked position as its drawing.

use number_match::puzzle::{Board, Digit};

use crate::{
    language::{FigureWords, fill},
    position::{Mark, Scene, View},
};

pub fn scene(scene: &Scene, words: &FigureWords) -> String {
    if scene.view == View::Turned {
        return words.turned.to_owned();
    }
    let Scene { board, marks, .. } = scene;
    let rows = (board.cells().chunks(board.columns()).zip(1..))
        .map(|(cells, number)| fill(words.row, &[&number, &row(cells, words)]));
    let marks = marks.iter().map(|&each| mark(each, board, words));
    rows.chain(marks).collect::<Vec<_>>().join(" ")
}

fn row(cells: &[Option<Digit>], words: &FigureWords) -> String {
    let runs = cells.chunk_by(|a, b| a.is_none() && b.is_none());
    let spoken = runs.map(|run| match run {
        [Some(digit)] => digit.get().to_string(),
        [None] => words.gap.to_owned(),
        gaps => fill(words.gaps, &[&gaps.len()]),
    });
    spoken.collect::<Vec<_>>().join(", ")
}

fn mark(mark: Mark, board: &Board, words: &FigureWords) -> String {
    let cell = |index: usize| {
        let digit = board.digit(index).map_or(0, Digit::get);
        let (row, column) = (index / board.columns() + 1, index % board.columns() + 1);
        fill(words.cell, &[&digit, &row, &column])
    };
    match mark {
        Mark::Pair { pair, line, order } => {
            let [first, second] = pair.cells().map(cell);
            let order = order.map_or_else(String::new, |letter| format!("{letter}. "));
            order + &fill(words.pair, &[&first, &second, &words.lines[line as usize]])
        }
        Mark::Blocked(pair, blocker) => {
            let [first, second] = pair.cells().map(cell);
            fill(words.blocked, &[&first, &second, &cell(blocker)])
        }
        Mark::NotInLine(pair) => {
            let [first, second] = pair.cells().map(cell);
            fill(words.not_in_line, &[&first, &second])
        }
        Mark::DeadEnd => words.dead_end.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use number_match::puzzle::Line;

    use crate::{
        language::ENGLISH,
        position::{Claim, Position},
    };

    #[test]
    fn a_description_gives_the_rows_and_then_the_marks() {
        let position = Position::new("3008 0751", &[Claim::Legal(0, 5, Line::DownRight)]);
        assert_eq!(
            super::scene(&position.check().unwrap(), &ENGLISH.figure),
            "Row 1: 3, 2 gaps, 8. Row 2: gap, 7, 5, 1. Pair: the 3 at row 1, column 1 and \
             the 7 at row 2, column 2, diagonally down to the right."
        );
    }
}
