//! Teaches the network that tells a live digit from a cleared one.

use super::descent::{self, Example, Schedule};
use crate::{
    Result,
    dice::Dice,
    picture::{
        cleared::{Comparison, LAYERS},
        glyph::Glyph,
    },
    render::Shown,
};

const SEEDS: std::ops::Range<u32> = 1_000_000..1_001_500;
const SCHEDULE: Schedule = Schedule {
    epochs: 12,
    rate: 0.003,
    decay: 0.1,
};

struct Labelled {
    features: Vec<f32>,
    is_cleared: bool,
}

pub fn train() -> Result<()> {
    let dice = &Dice::new(2);
    let mut examples = Vec::new();
    for scene in super::scenes(SEEDS)? {
        let scene = scene?;
        let scale = dice.between(0.92, 1.12);
        let read = |index| Glyph::read(scene.cell_patch(dice, index, 0.04, scale));
        let glyphs: Vec<Glyph> = (0..scene.cells.len()).map(read).collect();
        let comparison = Comparison::new(&glyphs);
        for (index, glyph) in glyphs.iter().enumerate() {
            if glyph.chance_of_digit() > 0.05 {
                examples.push(Labelled {
                    features: comparison.features(index),
                    is_cleared: !matches!(scene.shown[index], Shown::Live(_)),
                });
            }
        }
    }
    println!("{} digits", examples.len());
    super::save(
        "cleared.bin",
        &descent::fit(&LAYERS, &mut examples, &SCHEDULE, dice),
    )
}

impl Example for Labelled {
    fn input(&self) -> impl Iterator<Item = f32> {
        self.features.iter().copied()
    }

    fn loss(&self, outputs: &mut [f32]) -> f32 {
        descent::binary_loss(&mut outputs[0], self.is_cleared)
    }
}
