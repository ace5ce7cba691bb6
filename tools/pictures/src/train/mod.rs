//! Makes the reader's weights from rendered boards.

mod cleared;
mod descent;
mod glyph;

use std::fs;

pub use self::{cleared::train as cleared, glyph::train as glyph};
use crate::{
    Result,
    dice::Dice,
    in_repository,
    picture::{
        COLUMNS,
        lattice::{Lattice, Site},
        patch::Patch,
        pixels::{Pixels, Point},
    },
    render::{Renderer, Scene, Set, Subject, at},
};

/// One in this many of the training pictures is a photo.
const PHOTOS: u32 = 14;

fn scenes(seeds: std::ops::Range<u32>) -> Result<impl Iterator<Item = Result<Scene>>> {
    let renderer = Renderer::new(Set::Training)?;
    let subject = |seed| {
        if seed % PHOTOS == 0 {
            Subject::Photo
        } else {
            Subject::Board
        }
    };
    Ok(seeds.map(move |seed| renderer.render(subject(seed), seed)))
}

fn save(name: &str, weights: &[u8]) -> Result<()> {
    Ok(fs::write(
        in_repository("src/picture/weights").join(name),
        weights,
    )?)
}

impl Scene {
    fn pixels(&self) -> Pixels<'_> {
        Pixels::new(&self.image, self.image.width(), self.image.height()).expect("a picture")
    }

    /// A cell's patch as a lattice would cut it that is off by up to `shift` heights of a digit.
    fn cell_patch(&self, dice: &Dice, index: usize, shift: f32, scale: f32) -> Patch {
        let middle = self
            .lattice
            .point((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let reach = shift * self.digit_height;
        let middle = at(middle.x + dice.around(reach), middle.y + dice.around(reach));
        self.patch_at(middle, self.digit_height * scale)
    }

    fn patch_at(&self, middle: Point, digit_height: f32) -> Patch {
        let lattice = Lattice::upright(middle, self.lattice.pitch());
        Patch::cut(
            self.pixels(),
            &lattice,
            Site { row: 0, column: 0 },
            digit_height,
        )
    }
}
