//! Makes the numbered studies: `cargo run --release --example studies` writes `public/studies.txt`.
//!
//! It prints each board with its losing pairs, to be looked over. The same code makes the same file.

mod brief;
mod compose;
mod idea;
mod lines;

use std::{fs, io};

use number_match::puzzle::{
    Board, Rules, board_text,
    coach::refute,
    study::{CHAPTER_LENGTH, Choices, Idea},
};

use brief::Brief;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/public/studies.txt");

fn main() -> io::Result<()> {
    let mut chapters = Vec::new();
    for idea in Idea::ALL {
        let mut chapter = String::new();
        for place in 0..CHAPTER_LENGTH {
            let number = idea.first_study() + place;
            let board = compose::study(&Brief::new(idea, place), number as u64)
                .ok_or_else(|| io::Error::other(format!("no board fits study {number}")))?;
            print_study(number, idea, &board);
            chapter += &format!("{}\n", board.to_digits());
        }
        chapters.push(chapter);
    }
    fs::write(FILE, chapters.join("\n"))
}

fn print_study(number: usize, idea: Idea, board: &Board) {
    let chance = 100.0 * lines::careless_chance(board);
    println!("{number}. {idea:?}: careless play wins {chance:.1}%");
    println!("{}", board_text::write(board));
    for pair in Choices::on(board).into_iter().flat_map(|it| it.losing) {
        let flaw = refute(Rules::MATCH, board, pair).flaw;
        println!("  {:?} loses: {flaw:?}", pair.cells());
    }
    println!();
}
