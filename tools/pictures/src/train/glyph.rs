//! Teaches the network that tells what one cell shows.

use super::{
    Sample,
    descent::{self, Example, Schedule},
};
use crate::{
    dice::Dice,
    picture::{
        COLUMNS,
        glyph::{CLASSES, EMPTY, LAYERS, OTHER},
        network::softmax,
    },
    render::{Scene, Shown, at},
};

const SCHEDULE: Schedule = Schedule {
    epochs: 4,
    rate: 0.003,
    decay: 0.05,
};

pub(super) fn train(boards: &[Vec<Sample>], others: &[Sample], dice: &Dice) -> Vec<u8> {
    // The reader asks nothing about a flat patch, and a digit that JPEG wiped out teaches nothing.
    let is_useful = |sample: &&Sample| match sample.shown {
        Shown::Covered => false,
        Shown::Empty => sample.look.ink.length() >= 3.0,
        _ => sample.look.ink.length() >= 5.0,
    };
    let mut examples: Vec<&Sample> = boards
        .iter()
        .flatten()
        .chain(others)
        .filter(is_useful)
        .collect();
    println!("Glyphs, from {} patches", examples.len());
    descent::fit(&LAYERS, &mut examples, &SCHEDULE, dice)
}

/// What a wrong lattice, or a row that is not the board's, would put before the network.
pub(super) fn others(dice: &Dice, scene: &Scene) -> Vec<Sample> {
    let (mut patches, height) = (Vec::new(), scene.digit_height);
    for _ in 0..scene.marks.len().min(7) {
        let (middle, size) = *dice.pick(&scene.marks);
        let middle = at(
            middle.x + dice.around(0.3 * size),
            middle.y + dice.around(0.3 * size),
        );
        patches.push(scene.patch_at(middle, size * (0.85 + 1.5 * dice.between(0.0, 1.0).powi(2))));
    }
    for _ in 0..3 {
        let index = dice.within(0..scene.shown.len());
        if !matches!(scene.shown[index], Shown::Live(_)) {
            continue;
        }
        let middle = scene
            .lattice
            .point((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let far = height * dice.between(0.4, 0.65) * dice.pick(&[-1.0, 1.0]);
        patches.push(match dice.within(0..4) {
            0 => scene.patch_at(middle, height * dice.between(1.7, 2.4)),
            1 => scene.patch_at(middle, height * dice.between(0.35, 0.55)),
            _ => scene.patch_at(
                at(middle.x + dice.around(0.3 * height), middle.y + far),
                height,
            ),
        });
    }
    for (column, shown) in scene.cut.iter().enumerate() {
        if matches!(shown, Shown::Live(_)) {
            patches.push(scene.cell_patch(dice, scene.shown.len() + column, 0.08, 1.0));
        }
    }
    let mut samples: Vec<Sample> = patches
        .into_iter()
        .map(|it| Sample::new(it, Shown::Other))
        .collect();
    // The edge of the board's panel may pass through a place that holds nothing.
    if height < 0.45 * scene.lattice.pitch().y {
        let edge = scene.lattice.point(dice.between(0.0, 8.0), -0.5);
        let patch = scene.patch_at(at(edge.x, edge.y - dice.between(0.0, 0.3) * height), height);
        samples.push(Sample::new(patch, Shown::Empty));
    }
    samples
}

impl Example for &Sample {
    fn input(&self) -> impl Iterator<Item = f32> {
        self.values()
    }

    fn loss(&self, outputs: &mut [f32]) -> f32 {
        // A little doubt keeps the network from being sure of what it has never seen.
        const DOUBT: f32 = 0.002;
        let class = match self.shown {
            Shown::Empty => EMPTY,
            Shown::Live(digit) | Shown::Cleared(digit) | Shown::Struck(digit) => digit.into(),
            Shown::Covered | Shown::Other => OTHER,
        };
        let (classes, struck) = outputs.split_at_mut(CLASSES);
        softmax(classes);
        let loss = -classes[class].max(1e-7).ln();
        classes
            .iter_mut()
            .for_each(|it| *it -= DOUBT / CLASSES as f32);
        classes[class] -= 1.0 - DOUBT;
        loss + descent::binary_loss(&mut struck[0], matches!(self.shown, Shown::Struck(_)))
    }
}
