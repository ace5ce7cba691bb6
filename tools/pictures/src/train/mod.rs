//! Makes the reader's weights from rendered boards.

mod cleared;
mod descent;
mod glyph;

use std::fs;

use crate::{
    Result,
    dice::Dice,
    in_repository,
    picture::{
        self, COLUMNS,
        lattice::{Lattice, Site},
        network::Network,
        patch::{Look, Patch},
        pixels::{Pixels, Point},
    },
    render::{Renderer, Scene, Set, Shown, Subject, at},
};

const BOARDS: u32 = 6_600;
/// One in this many of them is a photo.
const PHOTOS: u32 = 25;

pub fn both_networks() -> Result<()> {
    let (renderer, dice) = (Renderer::new(Set::Training)?, &Dice::new(1));
    let (mut boards, mut others) = (Vec::new(), Vec::new());
    for seed in 0..BOARDS {
        let subject = if seed % PHOTOS == 0 {
            Subject::Photo
        } else {
            Subject::Board
        };
        let scene = renderer.render(subject, seed)?;
        boards.push(scene.samples(dice));
        others.extend(glyph::others(dice, &scene));
    }
    let weights = glyph::train(&boards, &others, dice);
    save("glyph.bin", &weights)?;
    let network = Network::load(&picture::glyph::LAYERS, &weights);
    save("cleared.bin", &cleared::train(&boards, &network, dice))
}

fn save(name: &str, weights: &[u8]) -> Result<()> {
    Ok(fs::write(
        in_repository("src/picture/weights").join(name),
        weights,
    )?)
}

/// A patch, kept in a quarter of its memory, and what it shows.
struct Sample {
    shown: Shown,
    look: Look,
    values: Vec<i8>,
}

impl Sample {
    const STEPS: f32 = 80.0;

    fn new(patch: Patch, shown: Shown) -> Self {
        let values = patch
            .values
            .iter()
            .map(|it| (it * Self::STEPS).round() as i8);
        Self {
            shown,
            look: patch.look,
            values: values.collect(),
        }
    }

    fn values(&self) -> impl Iterator<Item = f32> {
        self.values.iter().map(|&it| f32::from(it) / Self::STEPS)
    }

    fn patch(&self) -> Patch {
        Patch {
            look: self.look,
            values: self.values().collect(),
        }
    }
}

impl Scene {
    /// The board's cells, and the rest of their last row.
    fn samples(&self, dice: &Dice) -> Vec<Sample> {
        let scale = dice.between(0.9, 1.14);
        let sample = |(index, &shown)| {
            let patch = self.cell_patch(dice, index, 0.12, scale + dice.around(0.07));
            Sample::new(patch, shown)
        };
        let count = self.cells.len().next_multiple_of(COLUMNS);
        self.shown
            .iter()
            .enumerate()
            .take(count)
            .map(sample)
            .collect()
    }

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
