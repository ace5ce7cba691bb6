//! Renders boards, and trains and measures the picture reader; see `docs/own-board.md`.

mod dice;
mod measure;
// Compiled in, so that training reaches the reader's insides and need not build the game.
#[path = "../../../src/picture/mod.rs"]
pub mod picture;
mod render;
mod samples;
#[cfg(test)]
mod tests;
mod train;

use std::{env, error::Error, path::Path, process::ExitCode};

use render::Set;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "\
Usage: tools/pictures/run COMMAND
  train                  Make the weights in src/picture/weights/
  render FOLDER COUNT    Render boards in the held-out fonts and palettes, and their truth.json
  practice FOLDER COUNT  The same in those of training, to work on the reader with
  samples FOLDER         Render the pictures that the tests use
  measure FOLDER         Read each picture that FOLDER/truth.json lists, and compare";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match *arguments {
        ["train"] => train::both_networks(),
        ["render", folder, count] => {
            samples::boards(Path::new(folder), Set::HeldOut, count.parse()?)
        }
        ["practice", folder, count] => {
            samples::boards(Path::new(folder), Set::Practice, count.parse()?)
        }
        ["samples", folder] => samples::for_tests(Path::new(folder)),
        ["measure", folder] => {
            print!("{}", measure::folder(Path::new(folder))?);
            Ok(())
        }
        _ => Err(USAGE.into()),
    }
}

/// A path from the top of the repository.
fn in_repository(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}
