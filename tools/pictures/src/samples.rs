//! Writes rendered pictures to a folder, with the truth file that `measure` reads.

use std::{fs, path::Path};

use crate::{
    Result,
    measure::{Entry, Truth},
    render::{Renderer, Set, Subject},
};

pub fn boards(folder: &Path, set: Set, count: u32) -> Result<()> {
    let boards = (0..count).map(|seed| (format!("board-{seed:04}"), Subject::Board, seed));
    let photos =
        (count..count + count / 10).map(|seed| (format!("photo-{seed:04}"), Subject::Photo, seed));
    write(folder, set, boards.chain(photos))
}

pub fn for_tests(folder: &Path) -> Result<()> {
    let pictures = [
        ("phone", Subject::Phone, 0),
        ("sudoku", Subject::Sudoku, 0),
        ("menu", Subject::Menu, 0),
        ("six-columns", Subject::Columns(6), 0),
    ];
    write(
        folder,
        Set::HeldOut,
        pictures.map(|(name, subject, seed)| (name.to_owned(), subject, seed)),
    )
}

fn write(
    folder: &Path,
    set: Set,
    pictures: impl IntoIterator<Item = (String, Subject, u32)>,
) -> Result<()> {
    fs::create_dir_all(folder)?;
    let renderer = Renderer::new(set)?;
    let mut truth = Truth {
        pictures: Vec::new(),
    };
    for (name, subject, seed) in pictures {
        let scene = renderer.render(subject, seed)?;
        let file = format!(
            "{name}.{}",
            if scene.jpeg.is_some() { "jpg" } else { "png" }
        );
        match scene.jpeg {
            Some(jpeg) => fs::write(folder.join(&file), jpeg)?,
            None => scene.image.save(folder.join(&file))?,
        }
        let (kind, cells) = match subject {
            Subject::Board | Subject::Phone => ("screenshot", Some(scene.cells)),
            Subject::Photo => ("photo", Some(scene.cells)),
            Subject::Sudoku | Subject::Columns(_) | Subject::Menu => ("no board", None),
        };
        truth.pictures.push(Entry {
            file,
            kind: kind.to_owned(),
            cells,
            notes: scene.description,
        });
    }
    Ok(fs::write(
        folder.join("truth.json"),
        serde_json::to_string_pretty(&truth)? + "\n",
    )?)
}
